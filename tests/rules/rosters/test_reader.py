import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Span
from rules.money import COIN
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.rosters.columns import Status, system_of
from rules.rosters.files import decode, split
from rules.rosters.reader import read_roster
from rules.rosters.roster import Corrections
from rules.rosters.writing import write_csv
from rules.sheets import Part
from tests.rules.tome.units.worked import FIGURES, WORKED
from tests.shared_files import shared_file

TOME = SYSTEMS["tome"]
PLAIN = "Name,Count,Race,Armor,Conscript\nPikes,2,Human,Medium,yes\nBows,1,Half-elf,,no\n"


def read(text, parts=(), **corrections):
    return read_roster(split(text), TOME, parts=parts, corrections=Corrections(**corrections))


def headed(text, *columns):
    keys = [heading.key for heading in read(text).headings]
    return dict(zip(keys, columns, strict=False))


def units(roster):
    assert roster.errors == []
    return [(row.name, row.count, row.sheet) for row in roster.rows]


def errors(text, **corrections):
    return [str(error) for error in read(text, **corrections).errors]


def test_the_rule_books_roster_gives_its_worked_units():
    roster = read(decode(shared_file("rulebooks/tome/roster.csv").read_bytes()).text)
    summaries = [TOME.rosters.summary(row.sheet) for row in roster.rows]
    assert summaries == [dict(zip(FIGURES, figures, strict=True)) for _, figures in WORKED.values()]
    assert roster.unit_count == 24


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_template_imports_and_its_columns_tell_its_system(system):
    rows = system.rosters.TEMPLATE
    table = split(decode(write_csv([list(rows[0]), *(list(row.values()) for row in rows)])).text)
    roster = read_roster(table, system)
    assert (roster.errors, roster.warnings) == ([], [])
    assert len(roster.rows) == len(system.rosters.TEMPLATE)
    assert system_of(table, SYSTEMS.values()) is system


@pytest.mark.parametrize(
    "text",
    [
        "The army of the north\nName:,Aldric\n\n" + PLAIN,
        "sep=;\n" + PLAIN.replace(",", ";"),
        f"```csv\n{PLAIN}```",
        PLAIN.replace("\n", ",\n,,,\n \n"),
        PLAIN + "Total,3,,,\n",
        PLAIN + "Ghosts,0,Human,,\n",
        PLAIN.replace("Name,Count,Race,Armor", "UNIT,qty ,species,Armour (worn)"),
        PLAIN.replace("Human", "HUMANS.").replace("Half-elf,", "half elves,Light"),
        PLAIN.replace("yes", "x").replace("no", ""),
        PLAIN.replace("yes", "TRUE").replace("no", "FALSE"),
        PLAIN.replace("yes", "1.0").replace("no", "-"),
        PLAIN.replace("2", "2.0").replace("1", ""),
        PLAIN.replace("2", "2e0").replace("1", "\N{FULLWIDTH DIGIT ONE}"),
    ],
)
def test_the_way_it_is_written_makes_no_difference(text):
    assert units(read(text)) == units(read(PLAIN))


def test_every_error_is_reported_by_row_and_column():
    text = (
        "Our army\n\nUnit,Qty,Race,Elite,Lancer\n"
        "Pikes,two,Humna,4,maybe\n,1.5,Elf,,\nLances,1,Elf,,x\nOdd,1,,,\nLong,1,Elf,,,x\n"
    )
    assert errors(text) == [
        "Row 4, Qty: “two” is not a number.",
        "Row 4, Race: “Humna” is not a name that Muster knows. Did you mean Human?",
        "Row 4, Elite: Elite must be from 0 to 3.",
        "Row 4, Lancer: “maybe” is not yes or no.",
        "Row 5, Unit: The unit needs a name.",
        "Row 5, Qty: “1.5” is not a whole number.",
        "Row 6, Lancer: Lancers need a mount.",
        "Row 7, Race: Choose a race, or give the unit's HP, Damage, Move and Morale.",
        "Row 8: This row has more cells than there are headings.",
    ]


def test_the_gm_maps_their_own_headings():
    text = "Mein Heer\nEinheit,Volk,Notiz\nPiken,Human,alt\n"
    assert errors(text) == ["Row 2: No column is headed Name, so the units have no names."]
    roster = read(text, headings=headed(text, "name", "race"))
    assert [row.name for row in roster.rows] == ["Piken"]
    assert list(map(str, roster.warnings)) == ["Left out 1 column: “Notiz”."]


def test_two_headings_cannot_share_a_column():
    assert "Only one of" in errors(PLAIN, headings=headed(PLAIN, "name", "name"))[0]


def test_a_columns_own_heading_beats_an_alias():
    assert read("Unit,Name,Race\n7,Pikes,Human").rows[0].name == "Pikes"


def test_the_gm_maps_unknown_names_once_for_all_rows():
    text = "Name,Race,Mount\nA,Northman,Shanks\nB,NORTHMAN,\n"
    race, mount = read(text).unknown_names
    roster = read(text, names={race.key: "human", mount.key: None})
    assert [(row.design["race"], row.design["mount"]) for row in roster.rows] == [
        ("human", None)
    ] * 2


def test_the_gms_own_parts_are_known_and_suggested():
    parts = [Part("1", "race", "Saurian", {}), Part("2", "ability", "Shield wall", {})]
    roster = read("Name,Race,Abilities\nA,saurian,shield wall\nB,Elf,Sheild wall; Flight", parts)
    assert roster.rows[0].sheet.price == 140 * COIN
    suggestions = [name.suggestion and name.suggestion.key for name in roster.unknown_names]
    assert suggestions == ["2", None]


def test_finished_stats_stand_in_for_a_race():
    (row,) = read("Name,HP,Dmg,Move,Morale\nGolems,8,3,1,--").rows
    assert list(TOME.rosters.summary(row.sheet).values()) == [8, 3, 1, None, 3, 240, 3, 24]


def test_a_figure_that_differs_from_the_rules_is_kept_with_a_warning():
    roster = read("Name,Race,HP,Damage,Morale\nPikes,Human,5,2,-")
    assert list(map(str, roster.warnings)) == [
        "Row 2: Kept the file's HP 5, where the rules give something else."
    ]


@pytest.mark.parametrize(
    ("cell", "hundredths"),
    [
        ("1,200 gp", 120000),
        ("1 200", 120000),
        ("12,5", 1250),
        ("1.200,50", 120050),
        ("0", 0),
        ("$1,200.00", 120000),
        ("12,50 €", 1250),
    ],
)
def test_money_is_read_as_people_write_it(cell, hundredths):
    assert read(f"Name;Race;Levy\nPikes;Human;{cell}").rows[0].sheet.price == hundredths


@pytest.mark.parametrize("cell", ["1.200", "60 sp", "NaN", "1e99", "-5", "0.125"])
def test_doubtful_money_is_refused(cell):
    assert errors(f"Name;Race;Levy\nPikes;Human;{cell}")[0].startswith("Row 2, Levy: ")


@pytest.mark.parametrize(
    ("cells", "status", "months"),
    [
        (",", Status.TRAINED, 0),
        ("new,", Status.NEW, 5),
        ("Part trained,2", Status.PART_TRAINED, 2),
        ("in training,", Status.PART_TRAINED, 3),
        (",1 month", Status.PART_TRAINED, 1),
        ("training,0", Status.TRAINED, 0),
    ],
)
def test_a_row_is_trained_part_trained_or_new(cells, status, months):
    (row,) = read(f"Name,Race,Months,Status,Months left\nPikes,Human,5,{cells}").rows
    assert (row.status, row.training_left) == (status, Span(months=months))


def test_r10_the_waiver_is_granted_with_a_warning():
    roster = read("Name,Race\nMaulers,Ogre")
    assert len(units(roster)) == 1
    assert "gives Maulers the GM's waiver" in str(roster.warnings[0])


def test_limits_are_stated():
    assert errors("Name,Race\n") == ["There are no units below the headings."]
    assert "the most is 5,000" in errors("Name,Race,Count\n" + "A,Elf,500\n" * 11)[0]
    assert "the most is 60" in errors(f"Name,Race\n{'a' * 61},Elf")[0]
    for text, message in [
        (" \n", "empty"),
        ("a,b\n" * 5001, "5,000 rows"),
        ("a," * 101, "100 col"),
    ]:
        with pytest.raises(Refusal, match=message):
            read(text)


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text(max_size=6) | st.sampled_from(["Elf", "1", "x"]), min_size=7, max_size=7))
def test_any_cells_give_a_unit_or_a_reason(cells):
    header = ["Name", "Race", "Count", "Morale", "Levy", "Abilities", "Status"]
    roster = read_roster([header, cells], TOME)
    assert bool(roster.rows) != bool(roster.errors)
