"""Files that are English but for a name or two."""

import pytest

from monopoly_odds import InputError
from monopoly_odds.files.charsets import decode
from monopoly_odds.files.sources import Source

CONFIG = """# Our family's board, with the house rules that we play by at home.
scenarios:
  standard:
    rules: {free_parking: jackpot, auctions: false}
    deeds:
      Boardwalk:
        name: NAME
"""
NAMES = {
    "cp1250": ["Ulica Marszałkowska", "Nowy Świat", "Karlův most", "Pařížská"],
    "cp1251": ["Арбат", "Невский проспект"],
    "cp1253": ["Πλάκα", "Οδός Σταδίου"],
    "cp1254": ["Kadıköy"],
    "cp932": ["銀座", "六本木ヒルズ"],
    "cp949": ["서울", "강남대로"],
    "cp1252": ["King’s Cross", "Città Alta", "Plaza de España", "Rue du Cœur", "José £", "£", "€"],
    "latin9": ["Rue du Cœur"],
    "mac_roman": ["Champs-Élysées"],
    "utf-8": ["Café", "£"],
    "utf-16-be": ["Арбат"],
}


@pytest.mark.parametrize(("encoding", "name"), [(e, n) for e in NAMES for n in NAMES[e]])
def test_one_name_among_english_words(encoding, name):
    text = CONFIG.replace("NAME", name)
    assert decode(Source("f.yaml", text.encode(encoding)))[0] == text


def test_a_page_that_claims_to_be_utf_8_and_is_not():
    text = '<meta charset="utf-8"><table><tr><td>Park Place<td>Арбат</table>'
    assert decode(Source("f.html", text.encode("cp1251")))[0] == text


@pytest.mark.parametrize(
    "content",
    [
        CONFIG.replace("NAME", "Piaţa Unirii, Timişoara").encode("cp1250"),  # or Turkish letters
        CONFIG.encode("utf-8-sig") + "# Café".encode("cp1252"),
        CONFIG.replace("NAME", "Café").encode() + "currency: £".encode("cp1252"),
    ],
    ids=["two readings", "marked and mixed", "mixed"],
)
def test_a_file_in_doubt_is_refused(content):
    with pytest.raises(InputError, match=r"f\.yaml.*Save it as UTF-8"):
        decode(Source("f.yaml", content))
