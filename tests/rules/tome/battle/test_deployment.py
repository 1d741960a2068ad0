import pytest
from msgspec.structs import replace

from rules.refusal import Refusal
from rules.tome import battle, sample
from rules.tome.battle import orders
from tests.rules.tome.battle.table import GUARD, LONGBOWS, Table, refused, setup_of


def host(army, count, stats=GUARD):
    return {f"{army}{n}": (stats, None) for n in range(1, count + 1)}


def deployed(board, **setup):
    state = battle.start(replace(setup_of(**setup), board=board))
    return state, {token.name: token.square for token in battle.scene(state).tokens}


def gap(state):
    distances = state.ground.grid.distances
    return min(distances(a.cell)[b.cell] for a in state.units for b in state.opponents(a.side))


@pytest.mark.parametrize("shipped", battle.MAPS, ids=lambda shipped: shipped.key)
def test_two_sides_stand_five_to_seven_apart_with_their_bows_behind(shipped):
    state, at = deployed(shipped.board, **host("A", 7), A8=(LONGBOWS, None), **host("B", 10))
    assert 5 <= gap(state) <= 7
    assert at["A8"][1] > at["A1"][1]
    assert len(set(at.values())) == len(at)


@pytest.mark.parametrize("armies", ["ABC", "ABCD"])
def test_more_sides_stand_around_the_board(armies):
    state, _ = deployed(
        battle.MAPS[-1].board, **{k: v for army in armies for k, v in host(army, 6).items()}
    )
    assert gap(state) >= 5


def test_allies_stand_side_by_side():
    _, at = deployed(
        battle.MAPS[0].board, **host("A", 3), **host("B", 3), **host("C", 3), sides={"C": 1}
    )
    assert at["A1"][1] == at["C1"][1] != at["B1"][1]
    assert max(at[name][0] for name in host("A", 3)) < min(at[name][0] for name in host("C", 3))


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        (setup_of(**host("A", 2)), "two sides"),
        (setup_of(**host("A", 1), **host("B", 1), sides={"B": 1}), "two sides"),
        (setup_of(**host("A", 5), **host("B", 5), size=(2, 2)), "no room"),
        (setup_of(**host("A", 1), **host("B", 1), defender=3), "cannot defend"),
        (setup_of(**host("A", 1), **host("B", 1), terrain={(0, 0): "lava"}), "lava"),
        (setup_of(A1=(GUARD, (0, 0)), B1=(GUARD, (0, 0))), "same square"),
        (setup_of(A1=(GUARD, (0, 0)), B1=(GUARD, (0, 12))), "not on the map"),
        (replace(setup_of(**host("A", 1), **host("B", 1)), board=None), "needs a map"),
    ],
)
def test_a_bad_setup_is_refused(setup, why):
    with pytest.raises(Refusal, match=why):
        battle.start(setup)


def test_wounds_are_carried_in():
    setup = setup_of(**host("A", 1), **host("B", 1))
    first, second = setup.armies
    wounded = replace(first, units=(replace(first.units[0], wounds=2),))
    assert battle.start(replace(setup, armies=(wounded, second))).unit[11].hp == 5


def test_the_gm_places_units_until_the_battle_begins():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)), deploying=True)
    assert battle.pending(t.state).army is None
    assert len(t.squares("A1", "place")) == 12 * 12 - 2
    assert list(t.give(orders.Place(11, (2, 3)))) == ["A1 deployed at C4."]
    t.give(orders.DeployAutomatically())
    assert gap(t.state) == 6
    t.give(orders.Begin())
    with refused("cannot be given now"):
        t.give(orders.Place(11, (2, 3)))


def test_the_maps_use_every_terrain_and_a_cliff():
    boards = [shipped.board for shipped in battle.MAPS]
    assert {key for board in boards for key in board.terrain} == {t.key for t in battle.TERRAIN}
    assert all(len(board.terrain) == board.width * board.height for board in boards)
    assert any(
        abs(a - b) > 3
        for board in boards
        for a, b in zip(board.heights, board.heights[board.width :], strict=False)
    )


def test_the_sample_battle_is_the_rule_books():
    state = battle.start(sample.setup())
    assert [(army.morale, len(state.controlled(army.id))) for army in state.armies] == [
        (7, 9),
        (4, 9),
    ]
    assert [unit.hp for unit in state.units] == [
        7,
        7,
        7,
        7,
        7,
        3,
        3,
        2,
        2,
        3,
        2,
        4,
        5,
        4,
        4,
        4,
        4,
        4,
    ]
    assert state.board.terrain_at((6, 2)) == "light_building"
