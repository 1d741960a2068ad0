"""Against what the generator itself raised."""

import csv
import json
from functools import cache

import pytest

from rules.azgaar.files import read_world
from rules.azgaar.raising import raise_armies
from tests.shared_files import shared_file

REGENERATED = "regeneratedBy1_147_1"


def sample(name):
    return shared_file(f"data/worlds/{name}")


@cache
def raised_from(name):
    world = read_world(sample(name).read_bytes())
    return world, raise_armies(world)


@pytest.mark.parametrize(
    ("name", "results", "key"),
    [
        ("w1/w1.full.json.gz", "w1/expected.json", "states"),
        ("w1/w1.map.gz", "w1/expected.json", "states"),
        ("w3/w3.full.json.gz", "w3/expected.json", "states"),
        ("w3/w3.map.gz", "w3/expected-after-reload.json", "states"),
        ("w4/w4.map.gz", "w4/expected-after-reload.json", "states"),
        ("old/haia-1.71.map.gz", "old/haia-1.71.expected.json", REGENERATED),
        ("old/laile-1.71.map.gz", "old/laile-1.71.expected.json", REGENERATED),
    ],
)
def test_alerts_totals_and_regiment_counts(name, results, key):
    _, raised = raised_from(name)
    states = json.loads(sample(results).read_bytes())[key]
    assert raised.alerts == {state["id"]: state["alert"] for state in states}
    for state in states:
        army = [regiment for regiment in raised.regiments if regiment.state == state["id"]]
        totals = {unit: sum(each.troops.get(unit, 0) for each in army) for unit in state["units"]}
        assert (totals, len(army)) == (state["units"], state["regiments"]), state["name"]


@pytest.mark.parametrize("name", ["w1", "w3"])
def test_full_json_gives_the_very_same_regiments(name):
    world, raised = raised_from(f"{name}/{name}.full.json.gz")
    names = {state.id: state.name for state in world.states}
    _, *rows = csv.reader(sample(f"{name}/regiments.csv").read_text("utf-8").splitlines())
    assert [
        [
            *(names[each.state], str(each.number), each.icon, each.name),
            *(str(each.troops.get(unit.name, "")) for unit in world.unit_types),
            *(f"{each.x:g}", f"{each.y:g}"),
        ]
        for each in raised.regiments
    ] == [row[:-6] for row in rows]
    # The export lacks these. The order of the unit types decides which dice each gets in battle.
    assert [(each.cell, each.naval, list(each.troops)) for each in raised.regiments] == [
        (each.cell, each.naval, list(each.troops)) for each in world.regiments
    ]
