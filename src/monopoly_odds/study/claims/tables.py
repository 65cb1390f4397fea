"""The tables about the four studies of landings and payback."""

import pandas as pd

from monopoly_odds.study.claims import butler, card_free, collins, parker
from monopoly_odds.study.claims.verdicts import judge


def claim_tables() -> dict[str, pd.DataFrame]:
    studies = {
        "butler": butler.CHECKS,
        "collins": collins.CHECKS,
        "card_free": card_free.CHECKS,
        "parker": parker.CHECKS,
    }
    return {
        "claims": pd.concat(judge(study, checks) for study, checks in studies.items()),
        "card_free_payback": card_free.card_free_payback(),
        "shuffle_spread": butler.shuffle_spread(),
    }
