import numpy as np
import pytest

from rules.azgaar.cells import SEA_LEVEL
from rules.azgaar.generator import generate_world
from rules.azgaar.raising import raise_armies
from rules.refusal import Refusal


@pytest.fixture(scope="module", params=[(1, 8), (0, 2), (2**40, 20)], ids=str)
def generated(request):
    seed, states = request.param
    return generate_world(seed, states=states), states


@pytest.fixture
def world(generated):
    return generated[0]


def test_a_seed_always_gives_the_same_world_and_another_seed_another():
    first, again, other = (generate_world(seed, states=3) for seed in (5, 5, 6))
    assert first.cells.to_bytes() == again.cells.to_bytes()
    assert (first.states, first.regiments) == (again.states, again.regiments)
    assert first.gazetteer == again.gazetteer
    assert first.outlines != other.outlines


@pytest.mark.parametrize("states", [1, 21])
def test_too_few_or_too_many_states_are_refused(states):
    with pytest.raises(Refusal, match="from 2 to 20 states"):
        generate_world(1, states=states)


def test_each_state_has_land_a_capital_an_army_and_a_colour_of_its_own(generated):
    world, count = generated
    assert len({state.colour for state in world.states}) == count
    for state in world.states:
        capital = world.gazetteer.burgs[world.cells.burg[state.centre]]
        assert (capital.state, capital.capital, capital.fortified) == (state.id, True, True)
        assert world.cells.state[world.cells.nearest(*state.label)] == state.id
        assert world.outlines[state.id].startswith("M")
        assert any(each.state == state.id and not each.naval for each in world.regiments)


def test_it_is_a_varied_continent_with_sea_all_round(world):
    cells = world.cells
    land = cells.height >= SEA_LEVEL
    assert 0.3 < land.mean() < 0.6
    assert min(cells.x[land].min(), world.scale.width - cells.x[land].max()) > 10
    assert min(cells.y[land].min(), world.scale.height - cells.y[land].max()) > 10
    assert len(set(cells.biome[land])) >= 6
    assert cells.height.max() > 60
    for fact in (cells.state, cells.population, cells.burg, cells.river, cells.biome):
        assert not fact[~land].any()


def test_everything_on_the_map_has_a_name_and_no_town_shares_one(world):
    cells, places = world.cells, world.gazetteer
    for ids, names in (
        (cells.biome, places.biomes),
        (cells.culture, places.cultures),
        (cells.religion, places.religions),
        (cells.province, places.provinces),
        (cells.river, places.rivers),
        (cells.burg, places.burgs),
    ):
        assert set() < set(ids.tolist()) - {0} <= names.keys()
    assert len({burg.name for burg in places.burgs.values()}) == len(places.burgs)


def test_ports_face_the_water_and_provinces_cross_no_border(world):
    cells = world.cells
    ports = [burg.cell for burg in world.gazetteer.burgs.values() if burg.port]
    assert ports
    assert (cells.height[cells.haven[ports]] < SEA_LEVEL).all()
    for province in world.gazetteer.provinces:
        assert len(np.unique(cells.state[cells.province == province])) == 1


def test_relations_are_mutual_and_two_neighbours_are_at_war(world):
    states = {state.id: state for state in world.states}
    for state in world.states:
        assert state.relations == {
            i: states[i].relations[state.id] for i in states if i != state.id
        }
        assert all(state.id in states[i].neighbours for i in state.neighbours)
        assert all(war.start < world.gazetteer.year for war in state.wars)
    assert any(state.relations[i] == "Enemy" for state in world.states for i in state.neighbours)


def test_raising_the_armies_again_changes_nothing(world):
    raised = raise_armies(world)
    assert raised.regiments == world.regiments
    assert raised.alerts == {state.id: state.alert for state in world.states}
