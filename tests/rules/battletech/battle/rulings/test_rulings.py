"""Each of the GM's tools, filled in as its form would be."""

import pytest

from rules.battletech import battle
from rules.battletech.battle import combat, orders
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Mode, Status, Target
from rules.battletech.catalogue import TRANSPORT
from rules.engine.play import IllegalOrder, Outcome
from tests.rules.battletech.battle.combat.duel import Script
from tests.rules.battletech.battle.rulings.hand import Hand, recruit, setup
from tests.rules.battletech.mechs import TROOPER


@pytest.fixture
def hand():
    hand = Hand()
    yield hand
    assert hand.replayed() == hand.state


def dice(*totals):
    script = Script()
    script.left = list(totals)
    return script


def test_g25_armour_and_structure_are_set_by_what_is_left(hand):
    said = hand.use("location", unit=1, location="LT", armour=3, rear_armour=0)
    assert "left torso armour 16 → 3; left torso rear armour 5 → 0." in said
    assert battle.aftermath(hand.state).fates[0].wounds == 18


def test_g17_a_torso_that_is_marked_off_takes_its_arm(hand):
    hand.use("location", unit=1, location="RT", structure=0)
    assert hand.state.unit[1].damage.lost_locations(TROOPER) == {"RT", "RA"}
    with pytest.raises(IllegalOrder, match="right torso is destroyed"):
        hand.use("location", unit=1, location="RA", structure=2)


def test_slots_are_hit_and_mended_and_three_engine_hits_kill(hand):
    assert "CT slot 2 (Engine) whole → hit" in hand.use("slots", unit=1, location="CT", slots=["1"])
    hand.use("slots", unit=1, location="CT", slots=["1"], change="mended")
    assert hand.state.unit[1].damage.slots == {}
    assert "engine is destroyed" in hand.use("slots", unit=1, location="CT", slots=["0", "1", "2"])


def test_heat_mp_ammunition_and_jams_take_effect(hand):
    trooper = hand.state.unit[1]
    hand.use("unit", unit=1, heat=10, walk=6)
    assert combat.walk_mp(trooper) == 4
    hand.use("ammunition", bin="1:0", shots=0)
    hand.use("jam", weapon="1:0")
    assert len(combat.working_weapons(trooper)) == len(TROOPER.mounts) - 2
    hand.use("ammunition", bin="1:0")
    hand.use("jam", weapon="1:0", change="clear")
    assert len(combat.working_weapons(trooper)) == len(TROOPER.mounts)


def test_six_wounds_kill_and_the_unit_can_be_brought_back(hand):
    hand.use("pilot", unit=1, wounds=6, gunnery=2)
    assert battle.aftermath(hand.state).fates[0].outcome is Outcome.DESTROYED
    assert "returned to the battle at 0507" in hand.use("restore", unit=1)
    trooper = hand.state.unit[1]
    assert (trooper.damage.wounds, trooper.damage.pilot, trooper.sheet.gunnery) == (5, "aboard", 2)


def test_b20_damage_follows_the_rules_and_calls_for_a_piloting_roll(hand):
    said = hand.use("damage", dice(2, 12), unit=1, points=20, location="CT")
    assert (hand.state.unit[1].damage.armour, hand.state.unit[1].damage.structure) == (
        {"CT": 16},
        {"CT": 4},
    )
    assert "passed a piloting roll (damage of 20 or more)" in said


def test_b17_damage_can_roll_its_locations_in_groups(hand):
    hand.use("damage", dice(7, 6), unit=1, points=7, side="rear", grouped=True)
    assert hand.state.unit[1].damage.rear_armour == {"CT": 5, "RT": 2}


def test_a_unit_is_moved_and_turned_and_the_ground_changes_under_it(hand):
    said = hand.use("move", unit=1, square="0102", facing="2")
    assert "hex 0507 → 0102; facing north → south-east" in said
    assert "ground at 0101:0202" in hand.use("ground", square="0202:0101", terrain="water")
    assert hand.state.unit[1].wading == 1


def test_g23_a_building_is_raised_weakened_and_felled(hand):
    hand.use("ground", square="0101", terrain="medium_building")
    assert "CF 40 → 7" in hand.use("building", square="0101", cf=7)
    hand.use("ground", square="0101:0201", terrain="medium_building")
    assert hand.state.buildings == {0: 7, 1: 40}
    hand.use("building", square="0101", cf=0)
    assert hand.state.board.terrain[0] == "rubble"


@pytest.mark.parametrize(
    ("tool", "answers", "why"),
    [
        ("location", {"location": "LA", "armour": 17}, "0 to 16 points of armour"),
        ("location", {"location": "LA", "rear_armour": 1}, "has no rear armour"),
        ("slots", {"location": "HD", "slots": ["6"]}, "has no slot 7"),
        ("slots", {"location": "HD", "slots": ["3"]}, "nothing that can be hit"),
        ("unit", {}, "change nothing"),
        ("unit", {"walk": 31}, "from 0 to 30"),
        ("pilot", {"wounds": 6, "fate": "aboard"}, "Lower the wounds"),
        ("damage", {"points": 0}, "from 1 to 400"),
        ("move", {"square": "0505"}, "Gunship 3 is already in that hex"),
        ("move", {"square": "C4"}, "Name a hex"),
        ("ground", {"square": "0505", "terrain": "impassable"}, "Move it first"),
        ("cache", {}, "cannot be made now"),
    ],
)
def test_a_bad_ruling_says_why(hand, tool, answers, why):
    with pytest.raises(IllegalOrder, match=why):
        hand.use(tool, **answers)


def test_reinforcements_bring_their_damage_and_a_wreck_cannot_come(hand):
    dented = recruit(8, TROOPER, condition={"armour": {"LA": 4}, "wounds": 2})
    hand.give(battle.reinforce(hand.state, 1, [dented, recruit(9, TRANSPORT)], (0, 0)))
    arrival = hand.state.unit[8]
    assert (arrival.cell, arrival.damage.points, arrival.damage.wounds) == (0, 4, 2)
    wreck = recruit(10, TROOPER, condition={"structure": {"CT": 16}})
    with pytest.raises(IllegalOrder, match="until it is repaired"):
        hand.give(battle.reinforce(hand.state, 1, [wreck], None))


def test_a_revealed_unit_moves_in_this_turn_and_replays_for_those_who_never_saw_it(hand):
    hand.stand_until(1, Phase.MOVEMENT)
    seen, before = battle.view(hand.state, {1}), len(hand.events)
    assert "Clansman 5 came out of hiding" in hand.use("reveal", square="0101")
    for event in hand.events[before:]:
        battle.apply(seen, event)
    assert seen == hand.state
    assert hand.state.unit[5] in hand.state.waiting(2)


def test_the_battle_never_waits_for_a_unit_that_was_shut_down(hand):
    hand.stand_until(1, Phase.MOVEMENT)
    for unit in (1, 2):
        hand.use("unit", unit=unit, shut_down="yes")
    assert hand.state.acting != 1


def test_removing_a_target_drops_the_shots_at_it(hand):
    hand.stand_until(1, Phase.WEAPONS)
    hand.give(orders.Fire(1, (orders.Aim(0, Target(3)),)))
    assert "on Gunship 3 came to nothing" in hand.use("remove", unit=3, fate="withdrawn")
    assert hand.state.unit[1].shots == ()


@pytest.mark.parametrize(
    "ram", [orders.Charge(1, 3, Mode.RUN, (4, 5)), orders.DeathFromAbove(2, 3)], ids=type
)
@pytest.mark.parametrize("tool", ["move", "remove"])
@pytest.mark.parametrize("attacker", [True, False])
def test_a_ram_is_called_off_when_either_unit_goes(hand, ram, tool, attacker):
    hand.stand_until(3, Phase.MOVEMENT)
    hand.use("unit", unit=3, acted="yes")
    if hand.state.unit[ram.unit].acted:
        hand.use("unit", unit=ram.unit, acted="no")
    while hand.state.acting == 2:
        hand.give(orders.Pass(4))
    hand.give(ram)
    assert "ruling parted them" in hand.use(tool, unit=ram.unit if attacker else 3, square="0101")
    assert hand.state.rams == ()


def test_withdrawing_the_last_army_of_a_side_ends_the_battle(hand):
    assert "Red held the field" in hand.use("withdraw", army=1)
    assert hand.state.unit[1].status is Status.WITHDRAWN
    assert battle.tools(hand.state) == []


@pytest.mark.parametrize(("result", "winner"), [("draw", None), ("2", 2)])
def test_the_gm_ends_it_with_any_result(hand, result, winner):
    hand.use("end", result=result)
    assert hand.state.result.winner == winner


def test_b5_the_cache_is_placed_and_does_not_go_home_with_a_removed_unit():
    hand = Hand(setup(scenario=Scenario.EXTRACTION))
    assert "put down at 0303" in hand.use("cache", square="0303")
    hand.use("cache", carrier="1")
    assert "dropped the data cache at 0507" in hand.use("remove", unit=1, fate="withdrawn")
    assert hand.state.mission.carrier is None


def test_with_miniatures_no_tool_asks_for_a_hex():
    hand = Hand(setup(None, scenario=Scenario.BASE_RAID))
    hand.step()
    assert "building 1 changed: CF 40 → 5" in hand.use("building", cf=5)
    assert "square" not in {q.key for tool in battle.tools(hand.state) for q in tool.questions}
