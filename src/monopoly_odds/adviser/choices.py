"""The chances as they stand, and the best of a few options."""

from collections.abc import Iterator

from monopoly_odds.adviser.answer import Answer
from monopoly_odds.adviser.methods import Methods, played_chance
from monopoly_odds.adviser.playouts import Playouts
from monopoly_odds.adviser.questions import Choice
from monopoly_odds.adviser.wording import depends
from monopoly_odds.stats.intervals import UNKNOWN, Estimate, share


def chances(methods: Methods) -> Iterator[Answer]:
    playouts, position = methods.to_the_end, methods.situation.position
    for seat, estimate in enumerate(methods.estimates()):
        chance = played_chance(playouts, position, seat)
        yield Answer("chances", "wins", seat, chance, estimate=estimate)
    unfinished = playouts.games - int(playouts.outcomes(position).sum())
    yield Answer("chances", "nobody wins", None, share(unfinished, playouts.games))


def choose(methods: Methods, choice: Choice) -> Iterator[Answer]:
    """The options, best first."""
    nothing = next(iter(choice.options))
    best, *others = _ranked(methods.options, choice)
    close = [name for name in others if not _edge(methods.options, choice, best, name).is_clear]
    notes = dict.fromkeys(others, "worse") | dict.fromkeys(close, "within the noise of the best")
    notes[best] = "best, but within the noise" if close else "best"
    for name in (best, *others):
        yield Answer(
            choice.question,
            name,
            choice.seat,
            methods.chance(choice.options[name], choice.seat),
            _edge(methods.options, choice, name, nothing),
            note=notes[name],
            estimate=methods.estimate(choice.options[name], choice.seat),
            other_change=_edge(methods.other, choice, name, nothing),
            caveat=_caveat(methods, choice, best) if name == best else "",
        )


def _ranked(playouts: Playouts, choice: Choice) -> list[str]:
    wins = {name: playouts.wins(to, choice.seat).sum() for name, to in choice.options.items()}
    return sorted(wins, key=lambda name: -wins[name])


def _edge(playouts: Playouts, choice: Choice, option: str, rival: str) -> Estimate:
    if option == rival:
        return UNKNOWN
    return playouts.gain(choice.options[option], choice.options[rival], choice.seat)


def _caveat(methods: Methods, choice: Choice, best: str) -> str:
    there = _ranked(methods.other, choice)[0]
    edge = _edge(methods.other, choice, there, best)
    if not edge.is_clear:
        return ""
    player = methods.situation.players[choice.seat]
    finding = f"'{there}' is better for {player} by {100 * edge.value:.1f} points"
    return depends(methods.situation, finding)
