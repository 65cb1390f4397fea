"""Buying deeds from the bank, at their price or at auction."""

from monopoly_odds.compiled.parts import apart, either, part
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.holdings import seat_after, set_owner
from monopoly_odds.game.players.buying import bid_limit, buys
from monopoly_odds.game.rules.selling import spend
from monopoly_odds.game.state import BANK, NONE, Game, Player, Title


@apart
def offer_deed(game: Game, player: Player, deed: Title) -> None:
    if buys(game, player, deed):
        spend(game, player, game.players[BANK], deed.price, Event.PURCHASE, deed.square)
        set_owner(game, deed, player.seat)
    else:
        note(game, Event.DECLINES, player.seat, NONE, deed.square, 0)
        if game.rules.auctions:
            auction_deed(game, deed)


@apart
def auction_deed(game: Game, deed: Title) -> None:
    """Everyone still in the game may bid, from 1 up, including a player who declined the deed."""
    for seat in range(game.seats):
        bidder = game.players[seat]
        limit = 0 if bidder.bankrupt else bid_limit(game, bidder, deed)
        bidder.limit = limit if limit > 0 else NONE
    winner, price = highest_bidder(game)
    if winner == NONE:
        note(game, Event.UNSOLD, BANK, NONE, deed.square, 0)
    else:
        spend(
            game,
            game.players[winner],
            game.players[BANK],
            max(price, 1),
            Event.WINNING_BID,
            deed.square,
        )
        set_owner(game, deed, winner)


@part
def highest_bidder(game: Game) -> tuple[int, int]:
    """(winner, price) when bids rise by 1 until all but one player have passed their limit.

    A limit of NONE is no bid. A tie goes to the first in the order of play, from whose turn it is.
    """
    winner, highest, second = NONE, NONE, NONE
    seat = game.turn
    for _ in range(game.seats):
        limit = game.players[seat].limit
        winner = either(limit > highest, seat, winner)
        highest, second = max(highest, limit), max(second, min(highest, limit))
        seat = seat_after(game, seat)
    return winner, min(second + 1, highest)
