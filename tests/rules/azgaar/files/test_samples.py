import re

import numpy as np
import pytest

from rules.azgaar.files.preview import state_rows
from tests.rules.azgaar.files.samples import expected, reads_samples, sample_armies, sample_world

pytestmark = reads_samples


@pytest.mark.parametrize(
    ("name", "results", "key"),
    [
        ("w1/w1.map", "w1/expected", "states"),
        ("w1/w1.full.json", "w1/expected", "states"),
        ("w3/w3.map", "w3/expected", "states"),
        ("w3/w3.full.json", "w3/expected", "states"),
        ("w4/w4.map", "w4/expected", "states"),
        ("old/haia-1.71.map", "old/haia-1.71.expected", "stored"),
        ("old/laile-1.71.map", "old/laile-1.71.expected", "stored"),
    ],
)
def test_each_sample_imports_as_the_generator_shows_it(name, results, key):
    world = sample_world(name)
    assert state_rows(world, world.regiments, {}) == expected(results)[key]
    assert world.warnings == ()


def test_the_largest_map_raises_the_generators_armies():
    world, raised = sample_world("w4/w4.map"), sample_armies("w4/w4.map")
    rows = state_rows(world, raised.regiments, raised.alerts)
    assert rows == expected("w4/expected-after-reload")["states"]


@pytest.mark.parametrize("name", ["w1/w1", "w3/w3"])
def test_cells_rebuilt_from_a_map_are_the_generators_own(name):
    rebuilt, listed = sample_world(f"{name}.map").cells, sample_world(f"{name}.full.json").cells
    for fact in ("x", "y", "landmass", "haven", "state", "burg"):
        assert np.array_equal(getattr(rebuilt, fact), getattr(listed, fact)), fact


def area(outline):
    twice = 0
    for ring in re.findall("M(.*?)Z", outline):
        x, y = np.array([corner.split(",") for corner in ring.split()], dtype=float).T
        twice += x @ np.roll(y, 1) - y @ np.roll(x, 1)
    return abs(twice) / 2


@pytest.mark.parametrize("name", ["w1/w1.map", "w3/w3.map", "w3/w3.full.json"])
def test_outlines_enclose_the_areas_that_the_generator_stored(name):
    world = sample_world(name)
    # The stored area of a state at the map's edge includes what lies beyond it.
    edge = re.compile(r"[ M](0|1920),|,(0|1080)[ Z]")
    inland = [state for state in world.states if not edge.search(world.outlines[state.id])]
    assert [area(world.outlines[state.id]) for state in inland] == pytest.approx(
        [state.area for state in inland], rel=0.01
    )
    assert len(inland) >= 9
