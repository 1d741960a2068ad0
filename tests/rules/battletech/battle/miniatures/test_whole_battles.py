"""Whatever the page offers can be shown and given, and the log replays to the same state."""

from contextlib import suppress
from random import Random

import pytest

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.mission import Scenario
from rules.engine.codec import encode
from rules.engine.inspection import Inspection
from rules.engine.play import Decision, IllegalOrder
from rules.questions import Kind
from tests.rules.battletech.battle.miniatures.table import RED, Table
from tests.rules.battletech.mechs import BRUISER, CLANSMAN, GUNSHIP, SCOUT


def any_answer(question, rng):
    if question.kind is Kind.NUMBER:
        return rng.randint(question.minimum, min(question.maximum, 9))
    if question.kind is Kind.ONE_OF and question.choices:
        return rng.choice(question.choices).key
    return question.default


def any_order(table, rng):
    if rng.random() < 0.3:
        options = battle.options(table.state, rng.choice(table.state.units).id)
        if options := [each for each in options if each.tactic not in ("ending", "removal")]:
            return rng.choice([options[0], rng.choice(options)]).order
    return table.pending.actions[0].order


@pytest.mark.parametrize("scenario", Scenario)
def test_random_play_finishes_and_replays(scenario):
    rng = Random(scenario)
    table = Table((SCOUT, BRUISER), (GUNSHIP, CLANSMAN), seed=scenario, scenario=scenario)
    while isinstance(table.pending, Decision):
        order = any_order(table, rng)
        battle.forecast(table.state, order)
        if form := battle.adjustment(table.state, order, referee=True):
            answers = {question.key: any_answer(question, rng) for question in form.questions}
            order = battle.adjusted(table.state, order, answers)
            battle.forecast(table.state, order)
        with suppress(IllegalOrder):  # Such as a punch at a prone 'Mech.
            table.give(order)

    inspection = Inspection(battle, table.opening)
    inspection.follow(table.events)
    inspection.finish()
    assert encode(inspection.state) == encode(table.state)


def test_the_bot_refuses_and_is_not_offered():
    table = Table()

    assert table.pending.army is None
    assert not battle.scene(table.state).has_bot
    with pytest.raises(IllegalOrder, match="cannot see the table"):
        battle.choose(table.state, Random(0))


@pytest.mark.parametrize(
    "order", [orders.Proceed(), orders.ByTables(11), orders.Pass(RED), orders.Fire(RED)]
)
def test_a_boards_orders_are_refused(order):
    table = Table()
    table.roll()

    with pytest.raises(IllegalOrder):
        table.give(order)
