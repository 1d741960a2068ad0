import pytest

from rules.refusal import Refusal
from rules.rosters.files import MOST_BYTES, decode, split

TEXT = "Name,Race\nGarde d’Élite,Elf\n"
TABLE = [["Name", "Race"], ["Garde d’Élite", "Elf"]]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_encoding_makes_no_difference(encoding):
    assert split(decode(TEXT.encode(encoding)).text) == TABLE


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Княжеская дружина", "cp1251"), ("王国のエルフ弓兵たち", "cp932"), ("Größe Jäger", "cp1252")],
)
def test_an_older_encoding_is_recognised_with_a_warning(name, encoding):
    decoded = decode(f"Name,Race\n{name},Elf\n".encode(encoding))
    assert split(decoded.text)[1][0] == name
    assert "CSV UTF-8" in decoded.warnings[0]


@pytest.mark.parametrize("separator", [";", "\t", "|", " , "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends_make_no_difference(separator, line_end):
    assert split(TEXT.replace(",", separator).replace("\n", line_end)) == TABLE


def test_commas_in_cells_do_not_hide_the_separator():
    assert split("Name;Levy\nPikes, old;12,5\nBows, new;7,5")[1] == ["Pikes, old", "12,5"]


def test_cells_are_tidied():
    assert split('Name,Race\n"Old\n\xa0Guard\0",E\u0301lf')[1] == ["Old Guard", "Élf"]


def test_an_open_quotation_mark_cannot_swallow_rows():
    with pytest.raises(Refusal, match="Row 2 has a quotation mark"):
        split('Name,Race,Notes\nPikes,Human,"tall\nBows,Elf,\n')


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        (b"x" * (MOST_BYTES + 1), "at most 1 MB"),
    ],
    ids=["picture", "huge"],
)
def test_other_files_are_refused(content, message):
    with pytest.raises(Refusal, match=message):
        decode(content)
