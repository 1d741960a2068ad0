import pytest

from rules.words import counted, listed, ordinal


def test_a_count_agrees_with_its_noun():
    assert [counted(n, "unit") for n in (0, 1, 2000)] == ["0 units", "1 unit", "2,000 units"]
    assert counted(2, "army", "armies") == "2 armies"


def test_names_are_listed_as_in_a_sentence():
    assert [listed("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert listed("AB", "or") == "A or B"


@pytest.mark.parametrize(
    "text", ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "102nd", "111th"]
)
def test_ordinals(text):
    assert ordinal(int(text[:-2])) == text
