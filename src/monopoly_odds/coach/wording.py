"""Decisions in words. The phone's script is given the same phrases."""

from collections import defaultdict
from collections.abc import Sequence

from monopoly_odds.coach.record import Entry, Record
from monopoly_odds.game.legal import REASONS, Fault
from monopoly_odds.game.record.codes import Act, Need
from monopoly_odds.model.deed import square_names
from monopoly_odds.model.words import counted, exact_money, joined

FAULTS = REASONS | {Fault.LEGAL: "the game is over before this line"}
NEEDS = {
    Need.THROW: "{who} to throw",
    Need.THROW_FOR_RENT: "{who} to throw for the rent",
    Need.SPEED_DIE: "{who} to throw the Speed Die",
    Need.CARD: "{who} to draw a card",
    Need.BUY: "{who} to buy or decline the deed landed on",
    Need.JAIL: "{who} to leave jail or stay",
    Need.LIFT: "{who} to lift or keep a mortgage just received",
    Need.BID: "{who} to bid for the deed at auction",
    Need.AUCTION: "the result of an auction",
    Need.MOVE: "{who} to choose a move",
    Need.RAISE_CASH: "{who} to sell or mortgage",
    Need.DEBT: "{who} to go bankrupt",
    Need.ACCEPT: "{who} to accept or refuse",
    Need.END_TURN: "{who} to end the turn",
}
QUESTIONS = {
    Need.BUY: "buy",
    Need.JAIL: "jail",
    Need.LIFT: "lift",
    Need.BID: "bid",
    Need.MOVE: "move",
    Need.RAISE_CASH: "raise_cash",
    Need.ACCEPT: "trade",
    Need.OFFER: "propose",
    Need.BUILD: "build",
}
# What a player might choose to do. Entries of one act share a phrase, or one for each set.
PHRASES = {
    Act.BUY: "buy {squares}",
    Act.DECLINE: "decline {squares}",
    Act.LEAVE_JAIL: "leave jail",
    Act.STAY: "stay in jail",
    Act.LIFT_AT_ONCE: "lift the mortgage on {squares} at once",
    Act.KEEP_MORTGAGE: "leave {squares} mortgaged",
    Act.ACCEPT: "accept {trade}",
    Act.REFUSE: "refuse {trade}",
    Act.BID: "bid up to {money} for {squares}",
    Act.WIN: "pay {money} for {squares} at auction",
    Act.UNSOLD: "leave {squares} unsold",
    Act.MOVE: "move to {squares}",
    Act.OFFER: "offer {trade}",
    Act.OFFER_BEFORE_FINE: "offer {trade}",
    Act.BUILD: "add {buildings} to the {set} set",
    Act.SELL: "sell {buildings} from the {set} set",
    Act.MORTGAGE: "mortgage {squares}",
    Act.LIFT: "lift the mortgage on {squares}",
}
OUTBID = "let {who} have {squares} for {money}"
NOTHING = {Need.OFFER: "offer no trade", Need.BUILD: "keep the cash"}


class Phrases:
    def __init__(self, record: Record) -> None:
        board, deeds = record.setup.board, record.setup.deeds
        self._names, self._currency = record.names, board.currency
        self._squares = square_names(board, deeds)
        self._sets = {deed.square: board.group_name(deed.group) for deed in deeds}

    def of(self, need: Need, seat: int, entries: Sequence[Entry], terms: int = 0) -> str:
        """The first `terms` entries are the offer that the rest answer."""
        trade = self._trade(entries)
        alike: dict[tuple[int, str], list[Entry]] = defaultdict(list)
        for entry in entries[terms:][:1] if need in (Need.OFFER, Need.ACCEPT) else entries:
            is_by_set = entry.act in (Act.BUILD, Act.SELL)
            alike[entry.act, self._sets[entry.subject] if is_by_set else ""].append(entry)
        phrases = [
            (OUTBID if act == Act.WIN and own[0].seat != seat else PHRASES[Act(act)]).format(
                squares=joined(self._squares[entry.subject] for entry in own),
                money=exact_money(self._currency, own[0].amount),
                buildings=counted(len(own), "building"),
                who=dict(enumerate(self._names)).get(own[0].seat),
                set=group,
                trade=trade,
            )
            for (act, group), own in alike.items()
        ]
        return ", and ".join(phrases) or NOTHING[need]

    def _trade(self, entries: Sequence[Entry]) -> str:
        gifts: dict[tuple[int, int], list[str]] = defaultdict(list)
        for entry in entries:
            things = {
                Act.GIVE_DEED: self._squares[entry.subject],
                Act.GIVE_CASH: exact_money(self._currency, entry.amount),
                Act.GIVE_CARDS: counted(entry.amount, "jail card"),
            }
            if entry.act in things:
                gifts[entry.seat, entry.other].append(things[Act(entry.act)])
        each = [
            f"{self._names[giver]} gives {self._names[taker]} {joined(things)}"
            for (giver, taker), things in gifts.items()
        ]
        return f"a trade in which {'; '.join(each)}" if each else "the trade"
