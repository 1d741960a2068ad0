"""Against what the generator itself raised."""

import csv
import json

import pytest

from tests.rules.azgaar.files.samples import reads_samples, sample_armies, sample_world
from tests.shared_files import shared_file

pytestmark = reads_samples

REGENERATED = "regeneratedBy1_147_1"


def sample(name):
    return shared_file(f"data/worlds/{name}")


@pytest.mark.parametrize(
    ("name", "results", "key"),
    [
        ("w1/w1.full.json", "w1/expected.json", "states"),
        ("w1/w1.map", "w1/expected.json", "states"),
        ("w3/w3.full.json", "w3/expected.json", "states"),
        ("w3/w3.map", "w3/expected-after-reload.json", "states"),
        ("w4/w4.map", "w4/expected-after-reload.json", "states"),
        ("old/haia-1.71.map", "old/haia-1.71.expected.json", REGENERATED),
        ("old/laile-1.71.map", "old/laile-1.71.expected.json", REGENERATED),
    ],
)
def test_alerts_totals_and_regiment_counts(name, results, key):
    raised = sample_armies(name)
    states = json.loads(sample(results).read_bytes())[key]
    assert raised.alerts == {state["id"]: state["alert"] for state in states}
    for state in states:
        army = [regiment for regiment in raised.regiments if regiment.state == state["id"]]
        totals = {unit: sum(each.troops.get(unit, 0) for each in army) for unit in state["units"]}
        assert (totals, len(army)) == (state["units"], state["regiments"]), state["name"]


@pytest.mark.parametrize("name", ["w1", "w3"])
def test_full_json_gives_the_very_same_regiments(name):
    file = f"{name}/{name}.full.json"
    world, raised = sample_world(file), sample_armies(file)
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
