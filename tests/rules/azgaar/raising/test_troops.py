import dataclasses

import msgspec
import pytest
from msgspec.structs import replace

from rules.azgaar.forces import Arm
from rules.azgaar.raising import DEFAULT_MODIFIERS, Modifiers, raise_armies
from rules.azgaar.raising.modifiers import with_wiki_fleets
from rules.azgaar.raising.platoons import Places, unrounded_troops
from rules.refusal import Refusal
from tests.rules.azgaar.raising.worlds import FOE, SPEARS, burg, state, world

TERRAINS = {
    "generic": {},
    "nomadic": {"biome": 4},
    "wetland": {"biome": 12},
    "highland": {"height": 70},
}
WIKI_TABLE = [
    ("generic", "cell", [25, 12, 12, 0], 0),
    ("nomadic", "cell", [5, 6, 36, 0], 0),
    ("wetland", "cell", [20, 24, 4, 0], 0),
    ("highland", "cell", [30, 19, 4, 0], 0),
    ("generic", "burg", [20, 20, 3, 3], 1),
    ("nomadic", "burg", [6, 16, 9, 1], 0),
    ("wetland", "burg", [20, 32, 1, 4], 1),
    ("highland", "burg", [24, 40, 1, 9], 0),
]


def totals(land, modifiers=DEFAULT_MODIFIERS):
    regiments = raise_armies(land, modifiers=modifiers).regiments
    return [sum(each.troops.get(unit.name, 0) for each in regiments) for unit in land.unit_types]


@pytest.mark.parametrize(("terrain", "place", "soldiers", "ships"), WIKI_TABLE)
def test_the_wikis_troops_from_ten_thousand_people(terrain, place, soldiers, ships):
    shore = TERRAINS[terrain] | {"haven": 2, "population": 10 if place == "cell" else 0}
    land = world(shore, {"height": 5}, burgs=[burg(port=True)] if place == "burg" else [])
    # The generator's own factors give 1.5 ships on any terrain.
    assert totals(land) == [*soldiers, 2 if place == "burg" else 0]
    places = Places.of(land, land.cells).held_by(state())
    [[*_, fleet]] = unrounded_troops(
        land, land.cells, places, state(), with_wiki_fleets(DEFAULT_MODIFIERS)
    )
    assert int(fleet) == ships


@pytest.mark.parametrize(
    ("cell", "realm", "expected"),
    [
        ({"culture": 2}, {}, 500),
        ({"culture": 2}, {"form": "Union"}, 833),
        ({"religion": 2}, {}, 714),
        ({"religion": 2}, {"form": "Theocracy"}, 455),
        ({"landmass": 2}, {}, 556),
        ({"landmass": 2}, {"type": "Naval"}, 583),
        ({"culture": 2, "religion": 2, "landmass": 2}, {}, 198),
        ({"height": 69}, {}, 1000),
        ({"height": 90, "biome": 9}, {}, 800),
        ({"state": 0}, {}, 0),
        ({"state": 9}, {}, 0),
        ({}, {"type": "Underground"}, 1000),
        ({}, {"relations": {2: "Rival"}}, 800),
    ],
)
def test_what_a_million_people_give(cell, realm, expected):
    land = world({"population": 1000} | cell, states=[state(**realm), FOE], units=[SPEARS])
    assert totals(land) == [expected]


@pytest.mark.parametrize(
    ("realm", "expected"),
    [
        ({"type": "Lake"}, [100, 100, 70, 110, 120, 100, 120, 100]),
        ({"type": "Nomadic", "form_name": "Great Horde"}, [50, 90, 460, 80, 50, 100, 50, 100]),
        ({"form": "Republic"}, [100, 100, 100, 100, 120, 100, 100, 100]),
    ],
)
def test_type_and_form_favour_some_arms(realm, expected):
    units = [replace(SPEARS, name=arm.value, arm=arm) for arm in Arm]
    land = world({"population": 100, "haven": 2}, {}, states=[state(**realm), FOE], units=units)
    assert totals(land) == expected


def test_a_capital_and_urbanization_swell_only_the_town():
    capital = burg(population=100, capital=True)
    land = world({"population": 100}, burgs=[capital], units=[SPEARS], urbanization=1.5)
    figure = raise_armies(land).workings[1][-1]
    assert (figure.label, figure.value) == ("Spears", 280)
    assert figure.working == "100 from 1 cell + 180 from 1 town, at 1 Type × 1 Form × 1 War alert"


def test_each_platoon_is_rounded_by_itself():
    assert totals(world(*[{"population": 0.4}] * 5, units=[SPEARS])) == [0]
    assert totals(world(*[{"population": 0.5}] * 5, units=[SPEARS])) == [5]


@pytest.mark.parametrize(("port", "haven"), [(True, 0), (False, 2)])
def test_a_town_needs_both_a_port_and_water_for_ships(port, haven):
    assert totals(world({"haven": haven}, {}, burgs=[burg(port=port)])) == [20, 20, 3, 3, 0]


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"biomes": (6,), "states": (1,), "cultures": (1, 2), "religions": (1,)}, 10),
        ({"biomes": (5,), "states": (1,)}, 0),
        ({"states": (2,)}, 0),
        ({"cultures": (2,)}, 0),
        ({"religions": ()}, 0),
    ],
)
def test_every_limit_must_pass(limits, expected):
    assert totals(world({"population": 10}, units=[replace(SPEARS, **limits)])) == [expected]


def test_edited_modifiers_survive_storage_and_may_leave_things_out():
    edited = replace(DEFAULT_MODIFIERS, state_types={"Generic": {Arm.MELEE: 3}}, rural={})
    stored = msgspec.json.decode(msgspec.json.encode(edited), type=Modifiers)
    assert totals(world({"population": 10, "biome": 4}), stored) == [75, 12, 12, 0, 0]


def test_a_stored_divisor_cannot_be_zero():
    with pytest.raises(msgspec.ValidationError, match="other_culture"):
        msgspec.convert(msgspec.to_builtins(DEFAULT_MODIFIERS) | {"other_culture": 0}, Modifiers)


def test_a_world_without_unit_types_raises_nobody():
    raised = raise_armies(world({"population": 10}, units=[]))
    assert (raised.alerts, raised.regiments) == ({1: 1, 2: 0.4}, ())


@pytest.mark.parametrize(
    ("land", "states", "message"),
    [
        (dataclasses.replace(world(), cells=None), None, r"\.map file or export it as Full JSON"),
        (world(), [1, 7], "no state 7"),
        (world(states=[state(centre=40)]), None, "centre of Aldmark is not on the map"),
        (world({"population": 1e300}), None, "Aldmark would raise more troops than can be counted"),
    ],
)
def test_refusals_name_their_cause(land, states, message):
    with pytest.raises(Refusal, match=message):
        raise_armies(land, states)
