import math

import pytest

from rules.azgaar import battle
from rules.azgaar.battle.tables import Role
from rules.engine.play import IllegalOrder
from rules.questions import defaults
from rules.refusal import Refusal
from tests.rules.azgaar.battle.fields import Loaded, fight, meeting, opened, phases, regiment


def use(state, tool, dice=None, **answers):
    battle.play(state, battle.ruling(state, tool, answers), dice or Loaded())


def test_a_die_rolled_again_never_repeats_its_face():
    state = opened(faces=[3, 4])
    use(state, "roll", Loaded(0.99, [3, 3, 6]), role="attackers")

    assert (state.attackers.die, state.defenders.die, phases(state)) == (6, 4, "skirmish/skirmish")


def test_rolling_both_dice_chooses_the_phases_again():
    state = opened(faces=[3, 4])
    use(state, "roll", Loaded(0.99, [1, 2]), role=None)

    assert (state.attackers.die, state.defenders.die, phases(state)) == (1, 2, "melee/melee")


def test_setting_a_phase_weighs_the_sides_power_again():
    state = opened()
    use(state, "phase-defenders", phase="melee")

    assert (phases(state), state.defenders.power) == ("skirmish/melee", 20)


def test_a_changed_type_starts_from_its_own_first_phases():
    state = opened()
    for _ in range(3):
        fight(state)
    use(state, "type", to="landing")

    assert (state.name, phases(state)) == ("Weir Landing", "landing/defense")
    fight(state, 0.6)  # Its first round, so they are ashore only on a draw below 0.5.
    assert phases(state) == "landing/defense"


def test_a_battle_is_renamed():
    state = opened()
    use(state, "rename", name=" The Red Ford ")

    assert battle.scene(state).name == "The Red Ford"


def test_a_regiment_that_joins_adds_power_and_leaves_morale_alone():
    state = opened()
    fight(state)
    morale, power = (state.attackers.morale, state.defenders.morale), state.defenders.power
    battle.play(state, battle.reinforce(state, 2, [regiment(9, archers=500)], None), Loaded())

    assert (state.attackers.morale, state.defenders.morale) == morale
    assert state.defenders.power == pytest.approx(power + 12)


def test_every_tool_works_as_its_form_is_first_shown():
    for tool in battle.tools(opened()):
        state = opened()
        order = battle.ruling(state, tool.key, defaults(tool.questions))

        assert battle.resolve(state, order, Loaded(faces=[2, 2]))


@pytest.mark.parametrize(
    ("tool", "answers", "why"),
    [
        ("phase-attackers", {"phase": "boarding"}, "no boarding phase"),
        ("type", {"to": "duel"}, "could not be read"),
        ("rename", {"name": " "}, "from 1 to 100"),
        ("smite", {}, "no such tool"),
    ],
)
def test_a_senseless_ruling_is_refused(tool, answers, why):
    with pytest.raises(IllegalOrder, match=why):
        use(opened(), tool, **answers)


def test_a_regiment_cannot_join_twice():
    state = opened()
    with pytest.raises(IllegalOrder, match="already in the battle"):
        battle.resolve(state, battle.reinforce(state, 1, [regiment(2, archers=5)], None), Loaded())


@pytest.mark.parametrize(
    ("troops", "why"),
    [
        ({"dragons": 3}, "not a unit type"),
        ({"archers": 0}, "no troops"),
        ({"archers": -1}, "sense"),
    ],
)
def test_a_senseless_regiment_is_refused(troops, why):
    with pytest.raises(Refusal, match=why):
        meeting([regiment(1, **troops)], [regiment(2, infantry=1)])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: setattr(state.attackers, "die", 7),
        lambda state: setattr(state.attackers, "morale", math.nan),
        lambda state: setattr(state.attackers, "power", math.inf),
        lambda state: setattr(state.attackers, "strain", -1),
        lambda state: setattr(state.attackers, "number", 2),
        lambda state: setattr(state.units[0], "army", 2),
        lambda state: setattr(state, "type_set_after", 1),
        lambda state: setattr(state, "name", "x" * 101),
        lambda state: state.units[0].survivors.update(infantry=1001),
        lambda state: state.sides.pop(Role.DEFENDERS),
    ],
)
def test_a_senseless_state_is_refused(spoil):
    state = opened()
    spoil(state)

    with pytest.raises(Refusal):
        battle.check(state)
