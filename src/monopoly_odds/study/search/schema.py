"""The tables of the search for the best policy."""

from monopoly_odds.game.schema import POLICY
from monopoly_odds.model.schema import Column, Table

FOUND = "searched"  # the found policy's name

SEARCH = Table(
    "search",
    "The policy that the optional search found.",
    keys=(Column("parameter", "text", "A policy's parameter."),),
    values=(
        Column("value", "text", "In the found policy, as the config would have it."),
        Column("rival_value", "text", "In the strongest of the search's rivals."),
    ),
)

ROUND_ROBIN = Table(
    "round_robin",
    "Each policy alone against copies of each, on dice that the search never saw. "
    f"`{FOUND}` is the found policy, and `{FOUND}_trading_as_rival` is the same with the "
    "strongest rival's trading parameters.",
    keys=(POLICY, Column("opponents", "text", "The policy in every other seat.")),
    values=(
        Column("is_strongest_rival", "bool", "The search trained against these opponents."),
        Column("games", "int", "Games played, with the seats rotating."),
        Column("win_share", "float", "The share of all games won. An unfinished one is no win."),
        Column("win_share_low", "float", "The lower end of its 95% interval."),
        Column("win_share_high", "float", "The upper end."),
        Column("unfinished", "float", "The share of games that reached the round cap."),
    ),
)
