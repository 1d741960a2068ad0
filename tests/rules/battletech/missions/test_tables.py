"""Every roll of every generator, against the rule book's tables."""

from collections import Counter
from itertools import product

import pytest

from rules.battletech.missions import tables
from rules.battletech.record_sheet import RecordSheet
from tests.rules.battletech.missions.drafts import load_dice, planned, steps

D6 = range(1, 7)
B9 = """
light   1-3 | 4L       | 5L       | 6L
light   4-5 | 2L 2M    | 3L 2M    | 4L 2M
light   6-6 | 1L 2M 1H | 2L 2M 1H | 2L 3M 1H
medium  1-3 | 1L 3M    | 1L 4M    | 1L 4M 1H
medium  4-5 | 4M       | 4M 1H    | 1L 3M 2H
medium  6-6 | 3M 1H    | 3M 2H    | 3M 3H
heavy   1-3 | 2M 2H    | 2M 3H    | 2M 4H
heavy   4-5 | 1M 3H    | 1M 4H    | 5H 1A
heavy   6-6 | 1M 2H 1A | 1M 3H 1A | 4H 2A
assault 1-3 | 1M 1H 2A | 2M 1H 2A | 1M 3H 2A
assault 4-5 | 3H 1A    | 4H 1A    | 3H 3A
assault 6-6 | 1H 3A    | 2H 3A    | 2H 4A
"""


@pytest.fixture
def rolled(monkeypatch):
    loaded = {}
    load_dice(monkeypatch, loaded)

    def plan(key, *faces, **given):
        loaded[key] = list(faces)
        return planned(**given)

    return plan


def test_b2_each_face_gives_its_scenario(rolled):
    assert [steps(rolled("scenario", face))["scenario"].cast.meaning for face in D6] == [
        "Breakthrough",
        "Base Raid",
        "Pitched Battle",
        "Pitched Battle",
        "Extraction",
        "Escort",
    ]


def test_b8_each_pair_of_dice_gives_its_weight(rolled):
    by_total = ["Light"] * 4 + ["Medium"] * 3 + ["Heavy"] * 2 + ["Assault"] * 2
    for faces in product(D6, D6):
        cast = steps(rolled("alpha-weight", *faces))["alpha-weight"].cast
        assert cast.meaning == f"{by_total[sum(faces) - 2]} lance"
        assert tuple(face.shows for face in cast.faces) == faces


@pytest.mark.parametrize("row", B9.strip().splitlines())
def test_b9_each_face_fields_its_composition(rolled, row):
    heading, *columns = row.split("|")
    weight, span = heading.split()
    for face, (power, printed) in product(
        range(int(span[0]), int(span[2]) + 1),
        zip(("inner_sphere", "clan", "comstar"), columns, strict=True),
    ):
        picks = {"alpha-weight": weight, "scenario": "pitched_battle"}
        plan = rolled("alpha-composition", face, picks=picks, power=power)
        fielded = (RecordSheet.of(enemy.sheet.profile).weight_class for enemy in plan.enemies)
        assert Counter(each[0].upper() for each in fielded) == {
            letter: int(count) for count, letter in printed.split()
        }


def test_b10_each_pair_of_dice_gives_its_pilot(rolled):
    by_total = [(4, 5)] * 3 + [(3, 4)] * 5 + [(2, 3)] * 3
    for faces in product(D6, D6):
        mech = RecordSheet.of(rolled("alpha-1-skill", *faces).enemies[0].sheet.profile)
        assert (mech.gunnery, mech.piloting) == by_total[sum(faces) - 2]


def test_b11_the_blocks_cover_a_paper_sheet_once():
    hexes = [each for faces in product(D6, D6) for each in tables.block_for(*faces)]
    assert sorted(hexes) == list(product(range(1, 16), range(1, 18)))


def test_b11_each_pair_of_dice_gives_its_block(rolled):
    columns = ["01", "04", "06", "09", "11", "14"]
    rows = ["01", "03", "06", "09", "12", "15"]
    for column, row in product(D6, D6):
        plan = rolled("marker-1", 2, column, row, 1, markers=1, picks={"scenario": "escort"})
        assert steps(plan)["marker-1"].cast.meaning == f"B-{columns[column - 1]}{rows[row - 1]}"


def test_b11_the_example_has_six_hexes(rolled):
    given = {"markers": 1, "sheets": 1, "picks": {"scenario": "escort"}}
    found = [steps(rolled("marker-1", 2, 5, face, **given))["marker-1"].cast.meaning for face in D6]
    assert found == ["0412", "0413", "0414", "0512", "0513", "0514"]
