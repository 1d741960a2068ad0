import re

import pytest
from msgspec.structs import replace

from rules.azgaar.raising import raise_armies
from rules.azgaar.regiments import regiment_name
from rules.azgaar.world import Province, War
from tests.rules.azgaar.raising.worlds import FOE, SPEARS, burg, state, world

BOWS = replace(SPEARS, name="bows", icon="B")
PROVINCES = {1: Province("Weald", "County of Weald")}


def merged(*platoons, units=(SPEARS,)):
    """Platoons and regiments alike are (x, y, troops)."""
    cells = [{"x": x, "y": y, "population": troops} for x, y, troops in platoons]
    return [(r.x, r.y, r.total) for r in raise_armies(world(*cells, units=units)).regiments]


def test_a_platoon_joins_one_within_twenty_pixels_whatever_their_size():
    assert merged((0, 0, 4000), (19.9, 0, 5000)) == [(19.9, 0, 9000)]
    assert merged((0, 0, 4000), (20, 0, 5000)) == [(20, 0, 5000), (0, 0, 4000)]


def test_it_joins_the_nearest_of_those_close_by():
    assert merged((50, 0, 10), (35, 0, 4000), (62, 0, 5000)) == [(62, 0, 5010), (35, 0, 4000)]


def test_the_search_order_settles_equal_distances():
    # The square runs from 40 to 72, so the seeker shares its left half with the one at 40.
    assert merged((55, 0, 10), (70, 0, 4000), (40, 0, 5000)) == [(40, 0, 5010), (70, 0, 4000)]
    assert merged((55, 0, 10), (40, 0, 4000), (70, 0, 5000)) == [(70, 0, 5000), (40, 0, 4010)]


def test_a_small_platoon_looks_as_far_as_its_shortfall_allows():
    assert merged((0, 0, 1000), (99, 0, 2000)) == [(99, 0, 3000)]
    assert len(merged((0, 0, 1000), (100, 0, 2000))) == 2
    assert len(merged((0, 0, 1000), (99, 0, 3000))) == 2


def test_a_separate_platoon_looks_half_as_far():
    units = [replace(SPEARS, separate=True)]
    assert merged((0, 0, 1000), (49, 0, 2000), units=units) == [(49, 0, 3000)]
    assert len(merged((0, 0, 1000), (50, 0, 2000), units=units)) == 2


def test_further_off_it_takes_the_first_in_search_order_and_not_the_nearest():
    # The square runs from 0 to 128, so the one at 0 is in the seeker's own half.
    assert merged((60, 0, 100), (90, 0, 2000), (0, 0, 2500)) == [(0, 0, 2600), (90, 0, 2000)]


def test_separate_units_mix_with_no_other():
    apart = [replace(SPEARS, name=name, separate=True) for name in ("owls", "bats")]
    raised = raise_armies(world({"population": 10}, units=[SPEARS, BOWS, *apart]))
    assert [list(r.troops) for r in raised.regiments] == [["bows", "spears"], ["owls"], ["bats"]]


def test_a_fleet_lies_in_the_haven_and_keeps_its_home_cell():
    land = world({"x": 5, "haven": 2}, {"x": 12, "y": 3, "height": 5}, burgs=[burg(port=True)])
    army, fleet = raise_armies(land).regiments
    assert (army.number, army.name, army.x, army.naval) == (0, "1st (Oxley) Regiment", 5, False)
    assert (fleet.number, fleet.name, fleet.icon, fleet.naval) == (1, "1st Fleet", "🌊", True)
    assert (fleet.cell, fleet.x, fleet.y, fleet.base_x, fleet.base_y) == (1, 12, 3, 12, 3)
    assert fleet.note.endswith(" Based in Oxley.")


@pytest.mark.parametrize(
    ("province", "burgs", "name", "ending"),
    [
        (1, [burg()], "1st (Weald) Regiment", "Stationed in Oxley."),
        (1, [], "1st (Weald) Regiment", "Stationed in County of Weald."),
        (0, [burg()], "1st (Oxley) Regiment", "Stationed in Oxley."),
        (0, [], "1st Regiment", "Iron Era."),
    ],
)
def test_the_name_prefers_the_province_and_the_note_the_town(province, burgs, name, ending):
    land = world({"population": 10, "province": province}, burgs=burgs, provinces=PROVINCES)
    [regiment] = raise_armies(land).regiments
    assert regiment.name == name
    assert regiment.note.endswith(ending)


@pytest.mark.parametrize(("seniors", "rank"), [(1, "2nd"), (2, "3rd"), (10, "11th"), (20, "21st")])
def test_a_regiment_ranks_after_its_seniors(seniors, rank):
    assert regiment_name(world(), cell=0, naval=False, seniors=seniors) == f"{rank} Regiment"


@pytest.mark.parametrize(
    ("form", "capital", "icon"),
    [("Monarchy", True, "👑"), ("Monarchy", False, "B"), ("Union", True, "B")],
)
def test_the_emblem_is_a_crown_or_the_leading_units(form, capital, icon):
    states = [state(form=form), FOE]
    land = world({}, burgs=[burg(capital=capital)], states=states, units=[SPEARS, BOWS])
    assert [regiment.icon for regiment in raise_armies(land).regiments] == [icon]


@pytest.mark.parametrize(
    ("wars", "years", "cause"),
    [
        ((War("Salt War", 410, 412),), range(410, 413), ", during the Salt War"),
        ((War("Long War", 498),), range(498, 501), ", during the Long War"),
        ((), range(1, 495), ""),
    ],
)
def test_the_note_dates_the_founding_and_is_the_same_each_time(wars, years, cause):
    cells = [{"x": 30 * step, "population": 4000} for step in range(20)]
    land = world(*cells, states=[state(wars=wars), FOE], units=[SPEARS])
    regiments = raise_armies(land).regiments
    founded = {
        int(re.fullmatch(rf"Formed in (\d+) Iron Era{cause}\.", r.note)[1]) for r in regiments
    }
    assert len(founded) > 1
    assert founded <= set(years)
    assert raise_armies(land).regiments == regiments


def test_a_state_raises_the_same_alone_as_with_the_rest():
    land = world({"population": 50}, {"population": 50, "state": 2})
    alone, together = raise_armies(land, [2]), raise_armies(land)
    assert alone.alerts == {2: 0.4}
    assert alone.regiments == together.regiments[1:]
    assert raise_armies(land, []).regiments == ()
