from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from rules.azgaar.places import place_at
from tests.worlds import plain_world


@pytest.mark.parametrize(
    ("x", "y", "name", "fortified"),
    [(440, 60, "Harl", True), (450, 150, "Orle River", False), (450, 350, "Harl Waters", False)],
)
def test_a_place_is_its_town_or_its_river_or_its_country(x, y, name, fortified):
    world = plain_world()
    cell = np.arange(len(world.cells))
    cells = replace(world.cells, burg=2 * (cell == 5), river=1 * np.isin(cell, (5, 10)))
    gazetteer = structs.replace(world.gazetteer, rivers={1: "Orle River"})

    place = place_at(x, y, gazetteer, cells)

    assert (place.name, place.fortified) == (name, fortified)
