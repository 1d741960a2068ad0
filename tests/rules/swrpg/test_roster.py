import pytest

from rules.registry import SYSTEMS
from rules.rosters.columns import system_of
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from rules.rosters.roster import Corrections
from rules.swrpg.system import SWRPG
from tests.shared_files import shared_file


def with_talents(cell, **options):
    table = [["Name", "Size", "Quality", "Armament", "Talents"], ["Scouts", "2", "2", "1", cell]]
    return read_roster(table, SWRPG, **options)


def talents_of(roster):
    return [(one["talent"]["key"], one["rank"]) for one in roster.rows[0].sheet.profile["talents"]]


def test_the_rule_books_roster():
    roster = read_roster(split(shared_file("rulebooks/swrpg/roster.csv").read_text()), SWRPG)
    prices = [SWRPG.rosters.summary(row.sheet)["price"] for row in roster.rows]
    assert prices == [900, 9900, 4350, 19800, 8640, 1620, 16650, 18480]
    assert (roster.errors, roster.warnings) == ([], [])


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_each_template_tells_its_system_and_reads_cleanly(system):
    rows = system.rosters.TEMPLATE
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    assert system_of(table, SYSTEMS.values()) is system
    roster = read_roster(table, system)
    assert (len(roster.rows), roster.errors, roster.warnings) == (len(rows), [], [])


@pytest.mark.parametrize(
    "cell",
    [
        "Guerrilla 2, Anti Armor 1",
        "anti-armour; GUERRILLA2",
        "Guerrilla (2), Anti Armor x1,",
        "Guerrilla rank 2 | Anti Armor: 1 | Fast 0",
    ],
)
def test_ranks_are_read_however_they_are_written(cell):
    assert talents_of(with_talents(cell)) == [("guerrilla", 2), ("anti_armor", 1)]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("Terorr 2", "“Terorr” is not a name that Muster knows. Did you mean Terror?"),
        ("Fast 2", "Fast has no ranks."),
        ("Elite, Elite 2", "Elite is listed twice."),
        ("Elite 1.5", "The rank of Elite must be a whole number, not 1.5."),
        ("Elite -1", "The rank of Elite must be a whole number, not -1."),
        ("Elite 6", "Elite must be from 0 to 5."),
        ("Dig In (Improved)", "Dig In (Improved) needs Dig In."),
    ],
)
def test_a_bad_talent_is_named_with_its_row(cell, reason):
    assert list(map(str, with_talents(cell).errors)) == [f"Row 2, Talents: {reason}"]


def test_an_unknown_talent_keeps_its_rank_when_it_is_mapped():
    [unknown] = with_talents("Scary 3").unknown_names
    roster = with_talents("Scary 3", corrections=Corrections(names={unknown.key: "terror"}))
    assert talents_of(roster) == [("terror", 3)]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Name,Size\nPikes,3", "Row 1: No column is headed Quality or Armament"),
        ("Name,Size,Quality,Armament\nPikes,3,,3", "Row 2, Quality: The unit needs its Quality."),
    ],
)
def test_a_characteristic_is_never_guessed(text, error):
    [found] = read_roster(split(text), SWRPG).errors
    assert str(found).startswith(error)
