from random import Random

import pytest

from rules.engine.play import Decision
from rules.refusal import Refusal
from rules.swrpg import battle
from rules.swrpg.battle.orders import Attack, Concede, Move, Rally, Spend, Use
from rules.swrpg.dice import Pool
from tests.rules.swrpg.battle.hand.skirmish import BLUE, BOTS, RED, ROSE, Skirmish, counts


@pytest.fixture
def game():
    game = Skirmish(board=None)
    yield game
    assert game.replays()


def test_every_enemy_is_a_target_with_no_square(game):
    attacks = [(o.target, o.square) for o in battle.options(game.state, RED) if o.target]
    assert attacks == [(BLUE, None), (BOTS, None)]


def test_the_gm_is_expected_to_add_leadership_and_dice(game):
    assert battle.adjustment(game.state, Attack(RED, BLUE), referee=True).expected
    order = battle.adjusted(game.state, Attack(RED, BLUE), {"target_upgrades": 2, "boost": 1})
    pool = battle.forecast(game.state, order).exhibit.pool
    assert pool == Pool(ability=2, proficiency=1, boost=1, difficulty=1, challenge=2)


def test_a_check_applies_losses_and_morale(game):
    assert game.give(Attack(RED, BLUE), counts(2, 1))[0] == "Check 1"
    with pytest.raises(Refusal, match="spent first"):
        game.give(Attack(BLUE, RED))
    game.give(Spend())
    assert (game[BLUE].losses, game[BLUE].morale) == (3 + 2, 9 - 1 - 1)


def test_one_unit_may_act_twice_running_and_gets_new_dice(game):
    for _ in range(2):
        game.give(Attack(BLUE, RED), counts())
        game.give(Spend())
    assert battle.turn(game.state) == 2
    decision = battle.pending(game.state)
    assert decision.army == 1
    assert decision.is_for([2])


def test_a_rally_is_a_check_and_a_maneuver_is_free(game):
    game.rule("unit", unit=RED, morale=4)
    game.give(Rally(RED), counts(advantage=3))
    game.give(Use(ROSE, "maneuver:dig_in"))
    assert (game[RED].morale, battle.turn(game.state)) == (7, 1)
    assert battle.forecast(game.state, Attack(BLUE, ROSE)).exhibit.pool.setback == 1


@pytest.mark.parametrize("order", [Move(RED, (0, 0)), Concede()])
def test_orders_of_the_board_are_refused(game, order):
    with pytest.raises(Refusal):
        game.give(order)


def test_the_bot_acts_only_for_the_awaited_side_and_fights_to_the_end(game):
    rng = Random(1)
    while isinstance(decision := battle.pending(game.state), Decision):
        order = battle.choose(game.state, rng)
        assert isinstance(order, Spend) or game[order.unit].army == decision.army
        game.give(order)
    assert not game.state.fighting(game.state.other_side(decision.winner))
