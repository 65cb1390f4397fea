"""Whether to accept a trade."""

from collections.abc import Iterator
from dataclasses import replace

from monopoly_odds.adviser.answer import Answer
from monopoly_odds.adviser.choices import choose
from monopoly_odds.adviser.methods import Methods
from monopoly_odds.adviser.prices import fair_price
from monopoly_odds.adviser.questions import Choice, Trade
from monopoly_odds.adviser.wording import offer_text


def weigh(methods: Methods, trade: Trade) -> Iterator[Answer]:
    offer = offer_text(methods.situation, trade)
    for answer in (*verdicts(methods, trade), *fair_price(methods, trade)):
        yield replace(answer, offer=offer)


def verdicts(methods: Methods, trade: Trade) -> Iterator[Answer]:
    """Accepting is set against declining twice: with later deals between the two, and without."""
    options = {"decline": trade.before, "accept": trade.at(trade.offered)}
    before, after = (replace(position, estranged=trade.seats) for position in options.values())
    for seat in trade.seats:
        no_deal = methods.no_deal.gain_in_games_that_end(after, before, seat)
        best, other = choose(methods, Choice("trade", seat, options))
        if no_deal.is_clear and (no_deal.value > 0) != (best.option == "accept"):
            players = methods.situation.players
            caveat = (
                f"If {' and '.join(players[s] for s in trade.seats)} would never trade again, "
                f"'{other.option}' is better for {players[seat]} by "
                f"{100 * abs(no_deal.value):.1f} points. {best.caveat}"
            )
            best = replace(best, caveat=caveat.strip())
        for answer in (best, other):
            yield replace(answer, no_deal_change=no_deal) if answer.option == "accept" else answer
