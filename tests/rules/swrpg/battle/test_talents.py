import pytest

from rules.engine.play import IllegalOrder
from rules.swrpg import battle
from rules.swrpg.battle.orders import Move, Pass, Rally
from rules.swrpg.battle.state import Status
from rules.swrpg.effects import Effect, Hook
from tests.rules.swrpg.battle.field import (
    at,
    board,
    fight,
    figure,
    give,
    move,
    pass_round,
    pool,
    reachable,
    shows,
    strike,
    troops,
    use,
)


def test_s15_terror_counts_once_a_roll_and_worsens_an_attackers_threat():
    state = fight([troops("E5", terror=2)], [troops("E3", terror=1)])
    strike(state, shows(1, threat=2))
    assert (state.unit[11].morale, state.unit[1].morale) == (6, 6)
    pass_round(state)
    strike(state, shows())
    assert (state.unit[11].morale, state.unit[1].morale) == (6, 6)


@pytest.mark.parametrize(("successes", "armor", "losses"), [(1, 0, 6), (1, 5, 2), (0, 0, 0)])
def test_s16_assault_adds_losses_to_a_hit_after_armor(successes, armor, losses):
    state = fight([troops("E5", assault=2)], [troops("E3", armor=armor)])
    strike(state, shows(successes))
    assert state.unit[11].losses == losses


def test_s17_elite_lessens_morale_damage():
    state = fight([troops("E5")], [troops("E3", elite=2)])
    strike(state, shows(1, advantage=2))
    assert state.unit[11].morale == 8


@pytest.mark.parametrize(
    ("terrain", "boosts"),
    [({}, 0), ({"urban": "E5"}, 2), ({"rugged": "E3"}, 2), ({"urban": "E5 E3"}, 2)],
)
def test_s18_guerrilla_boosts_when_either_square_is_urban_or_rugged(terrain, boosts):
    state = fight([troops("E5", guerrilla=2)], [troops("E3")], ground=board(**terrain))
    assert pool(state).boost == boosts


def test_s19_dig_in_gives_one_defense_until_it_moves():
    state = fight([troops("E5", dig_in=1)], [troops("E3")])
    use(state, 1, "dig_in")
    pass_round(state)
    with pytest.raises(IllegalOrder, match="would add nothing"):
        use(state, 1, "dig_in")
    assert figure(state, 1, "defense") == 1
    move(state, 1, "E6")
    assert figure(state, 1, "defense") == 0


def test_s20_improved_dig_in_is_shared_but_neither_stacked_nor_passed_on():
    both = {"dig_in": 1, "dig_in_improved": 1}
    state = fight([troops("E5", **both), troops("F5", **both), troops("G5")], [troops("E4")])
    use(state, 1, "dig_in")
    assert [figure(state, unit, "defense") for unit in (1, 2, 3, 11)] == [1, 1, 0, 0]
    move(state, 1, "E6")
    assert figure(state, 2, "defense") == 0


def test_s21_at_launcher_adds_to_anti_armor_until_the_next_turn():
    state = fight([troops("E5", at_launcher=2, anti_armor=1)], [troops("E3", armor=4)])
    use(state, 1, "at_launcher")
    with pytest.raises(IllegalOrder, match="in this turn"):
        use(state, 1, "at_launcher")
    strike(state, shows(1))
    assert state.unit[11].losses == 3
    pass_round(state)
    assert "maneuver:at_launcher" in {option.tactic for option in battle.options(state, 1)}
    strike(state, shows(1))
    assert state.unit[11].losses == 3 + 1


def test_s22_fortify_armors_close_infantry_once_until_each_moves():
    blue = [troops("E5", fortify=1), troops("F5", fortify=1), troops("D5", vehicle=True)]
    state = fight([*blue, troops("G5")], [troops("E4")])
    use(state, 1, "fortify", "action")
    assert [figure(state, unit, "armor") for unit in (1, 2, 3, 4, 11)] == [1, 1, 1, 0, 0]
    with pytest.raises(IllegalOrder, match="no action left"):
        strike(state, shows())
    give(state, Pass(1))
    give(state, Pass(11))
    use(state, 2, "fortify", "action")
    move(state, 2, "F6")
    assert [figure(state, unit, "armor") for unit in (1, 2, 4)] == [1, 0, 1]


def test_s23_a_droid_has_no_morale_and_is_immune_to_chemicals():
    gas = Effect(hook=Hook.ATTACK_TAG, tag="chemical")
    state = fight([troops("E5", (3, 3, 3), gas, terror=5)], [troops("E3", droid=1), troops("F3")])
    attacks = [(o.target, o.order.tag) for o in battle.options(state, 1) if o.target]
    assert attacks == [(11, ""), (12, ""), (12, "chemical")]
    with pytest.raises(IllegalOrder, match="immune to chemical"):
        strike(state, shows(), tag="chemical")
    strike(state, shows(1, advantage=20))
    assert (state.unit[11].morale, state.unit[11].status) == (None, Status.ACTIVE)
    give(state, Pass(1))
    with pytest.raises(IllegalOrder, match="has no Morale"):
        give(state, Rally(11))


def test_s24_fast_gives_one_free_move_a_round():
    state = fight([troops("A8", fast=1)], [troops("J1")])
    for squares in (("A6", "A4", "A2"), ("A4", "A6", "A8")):
        for square in squares:
            move(state, 1, square)
        assert state.acting == 2
        pass_round(state)


def test_s25_an_apc_carries_one_close_infantry_unit_that_keeps_its_turn():
    blue = [troops("E7", vehicle=True, apc=1), troops("F7", dig_in=1), troops("D7"), troops("A8")]
    state = fight([*blue, troops("E8", vehicle=True)], [troops("J1")], prepared=["1"])
    for wrong in ([(2, "F4"), (3, "D4")], [(4, "F4")], [(5, "F4")], [(2, "G4")], [(2, "E4")]):
        with pytest.raises(IllegalOrder):
            move(state, 1, "E4", *wrong)
    order = Move(1, at("E4"))
    asked = battle.adjustment(state, order, referee=False).questions
    assert [question.key for question in asked] == ["carry_2", "carry_3"]
    give(state, battle.adjusted(state, order, {"carry_2": "F3"}))
    assert battle.scene(state).tokens[1].square == at("F3")
    assert (figure(state, 2, "defense"), state.unit[2].acted) == (0, False)


def test_s26_anti_armor_ignores_armor():
    state = fight([troops("E5", anti_armor=2)], [troops("E3", armor=3)])
    strike(state, shows(1))
    assert state.unit[11].losses == 3


@pytest.mark.parametrize("successes", [0, 1])
def test_s27_breakthrough_moves_through_an_enemy_after_a_hit(successes):
    state = fight([troops("A6", breakthrough=1)], [troops("A4"), troops("B4")])
    move(state, 1, "A5")
    strike(state, shows(successes))
    assert (at("A3") in reachable(state, 1)) == bool(successes)
    if successes:
        move(state, 1, "A3")
    assert state.acting == 2


def test_breakthrough_must_follow_the_hit_at_once():
    state = fight([troops("A6", breakthrough=1, dig_in=1)], [troops("A4")])
    strike(state, shows(1))
    use(state, 1, "dig_in")
    assert state.acting == 2
