"""How whole games are cut into shards. The workflow plans with this, so it imports nothing."""

LINEUP_SHARD_GAMES = 20_000
SHARD_GAMES = 8400  # a multiple of every player count, so that each seat has an equal share


def shards(games: int, size: int = SHARD_GAMES) -> list[range]:
    """The numbers of each shard's games."""
    return [range(start, min(start + size, games)) for start in range(0, games, size)]
