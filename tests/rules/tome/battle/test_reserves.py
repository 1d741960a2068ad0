"""R51: hidden reserves and reinforcements."""

import pytest
from msgspec.structs import replace

from rules.engine.play import Fate, Outcome
from rules.engine.rulings import Reveal
from rules.refusal import Refusal
from rules.tome import battle
from rules.tome.battle import orders
from tests.rules.tome.battle.table import (
    FOOTMEN,
    GUARD,
    HERO,
    MILITIA,
    OGRES,
    SKELETONS,
    Table,
    hero,
    recruit,
    refused,
    setup_of,
)

FIRST, SECOND = 900_001, 50_002


def ambush(*kinds, **more):
    hidden = [recruit(id, kind) for id, kind in zip((FIRST, SECOND), kinds, strict=False)]
    return Table(**{"A1": (OGRES, (5, 8)), "B1": (GUARD, (5, 2)), "hidden": {"A": hidden}} | more)


def test_a_reserve_is_shown_only_to_its_owner_and_takes_no_orders():
    t = ambush(OGRES)
    assert [token.name for token in battle.scene(t.state).tokens] == ["A1", "B1"]
    [token] = battle.scene(battle.view(t.state, [1])).reserves
    assert (token.name, token.square, token.ready) == ("Ambushers", None, False)
    assert battle.scene(battle.view(t.state, [2])).reserves == ()
    assert battle.options(t.state, FIRST) == []
    assert "hidden" in battle.card(t.state, FIRST).idle
    with refused("no such unit"):
        t.give(orders.Act(FIRST, orders.Deed.SET))


def test_a_hero_whose_unit_is_hidden_stands_as_if_it_had_stayed_at_home():
    leader = {"A": [replace(hero(level=9), unit=FIRST)]}
    state = ambush(OGRES, characters=leader).state
    assert battle.view(state, []) == ambush(characters=leader).state
    assert state.character[HERO].unit is None


@pytest.mark.parametrize(
    ("kinds", "house", "gain"),
    [
        ((OGRES, FOOTMEN), {}, 2),
        ((FOOTMEN, FOOTMEN), {}, 1),
        ((MILITIA, MILITIA), {}, 0),
        ((MILITIA, MILITIA), {"morale_floor": True}, 1),
        ((SKELETONS, SKELETONS), {"morale_floor": True}, 0),
    ],
)
def test_those_revealed_together_add_half_their_morale(kinds, house, gain):
    t = ambush(*kinds, house=house)
    assert t["A"].morale == 3
    t.give(battle.ruling(t.state, "reveal", {"units": [str(FIRST), str(SECOND)]}))
    assert (t["A"].morale, t["A"].full_morale, t.state.reserves) == (3 + gain, 3 + gain, ())


def test_those_revealed_apart_are_rounded_apart():
    t = ambush(FOOTMEN, FOOTMEN)
    t.give(Reveal((FIRST,)))
    t.give(Reveal((SECOND,)))
    assert t["A"].morale == 3
    assert len({unit.mark for unit in t.state.units}) == 4


def test_a_reveal_says_where_and_the_unit_can_act():
    t = ambush(OGRES)
    assert t.give(battle.ruling(t.state, "reveal", {"square": "A1"})) == {
        "By the GM's ruling, Ambushers came out of hiding for A.": "Am at A1",
        "The morale of A rose from 3 to 5.": "3 Army Morale + 2 (half of 4 arriving Morale) = 5",
    }
    assert battle.options(t.state, FIRST)


def test_an_army_with_no_rating_gains_one():
    t = ambush(OGRES, A1=(SKELETONS, (5, 8)))
    assert t["A"].morale is None
    t.give(Reveal((FIRST,)))
    assert t["A"].morale == 3


def test_a_routed_army_gains_no_morale():
    t = ambush(OGRES, A2=(SKELETONS, (0, 8)))
    t.give(orders.ChangeArmy(army=1, morale=0))
    t.give(Reveal((FIRST,)))
    assert (t["A"].morale, t["A"].routed, t.state.unit[FIRST].status) == (0, True, "active")


def test_a_reserve_saves_no_army_from_defeat_but_survives_it():
    t = ambush(OGRES)
    t.give(orders.CastSpell((11,), 100, damage=90))
    assert t.state.result.winner == 2
    assert Fate(FIRST, Outcome.SURVIVED, 0) in battle.aftermath(t.state).fates


def test_an_army_cannot_be_wholly_hidden():
    setup = setup_of(A1=(GUARD, None), B1=(GUARD, None), hidden={"A": [recruit(FIRST, OGRES)]})
    first, second = setup.armies
    with pytest.raises(Refusal, match="Every unit of A is hidden"):
        battle.start(replace(setup, armies=(replace(first, units=first.units[1:]), second)))


@pytest.mark.parametrize(("army", "square"), [(1, (5, 10)), (2, (5, 0))])
def test_reinforcements_arrive_behind_their_army(army, square):
    t = ambush()
    t.give(battle.reinforce(t.state, army, [recruit(FIRST, GUARD)], None))
    assert t.state.board.square(t.state.unit[FIRST].cell) == square


@pytest.mark.parametrize(
    ("units", "why"),
    [
        ([], "at least one unit"),
        ([recruit(11, GUARD)], "in the battle already"),
        ([recruit(FIRST, GUARD)], "in the battle already"),
        ([recruit(7, GUARD, hidden=True)], "plain sight"),
        ([recruit(7, GUARD, wounds=7)], "0 of 7 HP"),
        ([recruit(7, GUARD, square=(5, 2))], "same square"),
        ([recruit(7, GUARD, "")], "name is one line"),
        ([recruit(7, replace(GUARD, move=10**9))], "Move of Ambushers"),
        ([recruit(7, {"hp": "lots"})], "not Tome's"),
        ([recruit(100 + n, GUARD) for n in range(498)], "at most 500"),
        ([recruit(100 + n, GUARD) for n in range(300)], "no room"),
    ],
)
def test_bad_reinforcements_are_refused(units, why):
    t = ambush(OGRES)
    with pytest.raises(Refusal, match=why):
        t.give(battle.reinforce(t.state, 1, units, None))
