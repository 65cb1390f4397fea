"""The chapter's findings in words, computed from the tables."""

from monopoly_odds.report.tables import View, records


def worked_example(view: View) -> str:
    """The likeliest end of the first turn, as a sum over the number of rolls."""
    likeliest = records(
        view["transitions"]
        .query("from_square == 0 and from_jailed == 0")
        .nlargest(1, "end_of_turn")
    )[0]
    by_rolls = view["first_turn"].query(
        f"square == {likeliest['square']} and jailed == {likeliest['jailed']}"
    )
    after = {1: "one roll", 2: "two rolls", 3: "three or more"}
    terms = " + ".join(
        f"{row['chance']:.3%} after {after[row['rolls']]}" for row in records(by_rolls)
    )
    where = "in jail" if likeliest["jailed"] else f"on {view.names[likeliest['square']]}"
    total = likeliest["end_of_turn"]
    return f"The largest entry of the row is for ending {where}: {terms} = {total:.3%}."
