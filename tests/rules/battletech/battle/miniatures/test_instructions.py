"""What the enemy is told to do, and the noting of moves."""

import pytest

from rules.battletech import battle
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.unit import Mode, Movement
from rules.engine.play import IllegalOrder
from tests.rules.battletech.battle.miniatures.table import BLUE, RED, Table
from tests.rules.battletech.mechs import SCOUT, TROOPER


def offered_moves(table):
    order = table.pending.actions[0].order
    return {q.key: q for q in battle.adjustment(table.state, order, referee=False).questions}


def test_a1_one_tap_gives_the_target_the_move_and_the_fire_with_their_dice():
    table = Table()
    table.roll(target=3, move=5, fire=2)

    told = table.told()
    assert [each.dice for each in told.values()] == [(3,), (5,), (2,)]
    assert told["Target"].text == "The nearest."
    assert told["Move"].text.startswith("Run, 6 MP. Ram the target")
    assert told["Fire"].text.startswith("Irked, up to 8 heat.")
    assert offered_moves(table)[f"move-{BLUE}"].default == "run-6"


def test_b14_the_extended_table_shows_both_dice():
    table = Table(rules={"extended_movement": True})
    table.press("Roll turn", [4, 9, 1, 5, 5, 1])

    assert table.told()["Move"].dice == (5, 5)
    assert table.told()["Move"].text == "Walk, 4 MP. Work round to the target's back."


def test_a2_last_turns_target_is_named():
    table = Table(red=(TROOPER, SCOUT))
    table.roll()
    table.move()
    table.use(BLUE, "fire", target="2", distance=40)
    table.press("No more fire")
    table.press("End the turn")
    table.roll(target=4)

    assert table.told()["Target"].text == "Red 2, as last turn."


def test_a2_the_easiest_target_is_preselected_from_the_moves_that_were_noted():
    table = Table(red=(SCOUT, TROOPER))
    table.roll(target=1)
    table.press("Note the moves", **{"move-1": "run-10", "move-2": "walk-2"})

    assert table.order(BLUE, "fire").target == "2"


def test_a3_a_crippled_enemy_rolls_no_move_and_makes_for_home():
    table = Table()
    table.blue.damage.wounds = 4
    table.roll(move=None)

    assert table.told()["Move"].text == "Make for the north edge and leave, as it is crippled."


def test_a3_an_enemy_that_is_shut_down_rolls_nothing():
    table = Table()
    table.blue.shut_down = True
    table.press("Roll turn", [4, 9])

    assert table.told()["Move"].text == "It is shut down. It does nothing."


def test_a3_a_breakthrough_attacker_runs_for_the_far_edge():
    table = Table(scenario=Scenario.BREAKTHROUGH, attacker=2)
    table.roll(move=None)

    assert table.told()["Move"].text == "Make for the north edge and leave."


def test_a3_a_prone_enemy_stands_first_and_pays_for_it():
    table = Table()
    table.blue.prone = True
    table.roll(move=2)
    assert table.told()["Move"].text.startswith("Stand up first, on 5+.")

    table.press("Stand up", [5])

    assert not table.blue.prone
    assert offered_moves(table)[f"move-{BLUE}"].default == "walk-2"


def test_b26_a_move_is_a_mode_and_hexes_and_is_offered_again_next_turn():
    table = Table(red=(SCOUT,))
    table.roll()
    table.move(red="jump-4")
    assert table.red.movement == Movement(Mode.JUMP, 4)
    assert "Red 1 jumped 4 hexes." in table.log

    table.press("No more fire")
    table.press("End the turn")
    table.roll()

    assert offered_moves(table)[f"move-{RED}"].default == "jump-4"


@pytest.mark.parametrize("move", ["walk-5", "run-7", "jump-1", "fly-1", ""])
def test_a_move_beyond_the_unit_is_refused(move):
    table = Table()
    table.roll()

    with pytest.raises(IllegalOrder, match="Red 1"):
        table.move(red=move)
