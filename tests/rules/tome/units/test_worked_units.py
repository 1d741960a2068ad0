import csv
import json
from fractions import Fraction

import pytest

from rules.tome.units.tables import MOUNTS, RACES, Mount, Race
from tests.rules.tome.units.worked import FIGURES, WORKED, sheet, value
from tests.shared_files import shared_file


def shared_rows(name):
    return list(csv.DictReader(shared_file(f"rulebooks/tome/{name}").read_text().splitlines()))


@pytest.mark.parametrize("unit", WORKED)
def test_worked_unit(unit):
    design, expected = WORKED[unit]
    assert tuple(value(key, **design) for key in FIGURES) == expected


def test_the_rule_books_own_examples():
    examples = json.loads(shared_file("rulebooks/tome/examples.json").read_text())["units"]
    assert len(examples) == 14
    for example in examples:
        made = sheet(**example["inputs"])
        found = {key: value(key, **example["inputs"]) for key in FIGURES}
        found |= {key: made.profile[key] for key in ("dr", "ranged")}
        assert found | {"needs_gm_waiver": bool(made.waiver)} == example["expected"]


def test_the_races_match_the_rule_book():
    rows = shared_rows("races.csv")
    assert {
        row["key"]: Race(
            row["name"],
            int(row["hd"]),
            int(row["bab"]),
            int(row["str"]),
            int(row["int"]) if row["int"] else None,
            int(row["wis"]),
            int(row["speed_ft"]),
            Fraction(row["cr"]),
            dr=int(row["dr"]),
            large=row["size"] == "Large",
            mindless=row["mindless"] == "1",
            undead=row["undead"] == "1",
            free_ranged=tuple(filter(None, row["free_ranged"].split(";"))),
        )
        for row in rows
    } == RACES


def test_the_mounts_match_the_rule_book():
    assert {
        row["key"]: Mount(row["name"], *(int(row[key]) for key in ("hd", "bab", "str", "speed_ft")))
        for row in shared_rows("mounts.csv")
    } == MOUNTS
