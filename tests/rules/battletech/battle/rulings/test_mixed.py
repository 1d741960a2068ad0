"""Rulings at random, through the GM's forms, at any point of battles that the bot fights."""

from contextlib import suppress

import pytest

from rules.battletech import battle
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.scenarios import stage
from rules.battletech.catalogue import TRANSPORT
from rules.battletech.maps import generate_sheet
from rules.engine.play import IllegalOrder
from rules.questions import Kind
from tests.rules.battletech.battle.rulings.hand import FIELD, Hand, recruit, setup
from tests.rules.battletech.mechs import SCOUT

RARE = {"end": 0.01, "withdraw": 0.05, "remove": 0.4}


def answer(hand, question):
    rng, state = hand.rng, hand.state
    if question.optional and rng.random() < 0.6:
        return None
    keys = [choice.key for choice in question.choices]
    match question.kind:
        case Kind.ONE_OF:
            return rng.choice(keys)
        case Kind.ANY_OF:
            return rng.sample(keys, min(len(keys), rng.randint(1, 2)))
        case Kind.NUMBER:
            return rng.choice([0, 1, 2, 3, 5, 8, 20, 40])
        case Kind.FLAG:
            return rng.random() < 0.5
    if question.key != "square":
        return "Renamed"
    cell = rng.choice([*state.buildings, *(max(0, unit.cell) for unit in state.units)])
    near = rng.choice([cell, *state.ground.neighbours[cell]])
    return state.board.name_of(state.board.square(max(0, near)))


def meddle(hand):
    rng, state = hand.rng, hand.state
    if rng.random() < 0.02:
        arrival = recruit(len(state.units) + 10, rng.choice([SCOUT, TRANSPORT]))
        hand.give(battle.reinforce(state, rng.randint(1, 2), [arrival], None))
    tools = battle.tools(state)
    (tool,) = rng.choices(tools, [RARE.get(tool.key, 1) for tool in tools])
    assert hand.use(tool.key, **{q.key: answer(hand, q) for q in tool.questions})


def fight(seed, board, scenario, steps=120):
    hand, rulings = Hand(setup(board, scenario=scenario, by_tables=(2,)), seed), 0
    for _ in range(steps):
        if hand.state.result:
            break
        if hand.rng.random() < 0.5:
            hand.step()
            continue
        with suppress(IllegalOrder):
            meddle(hand)
            rulings += 1
            battle.pending(hand.state)
            battle.scene(hand.state)
            unit = hand.rng.choice(hand.state.units).id
            battle.card(hand.state, unit)
    assert hand.replayed() == hand.state
    return rulings


def staged(scenario):
    sheets = 2 if scenario in (Scenario.PITCHED_BATTLE, Scenario.BREAKTHROUGH) else 3
    return stage(scenario, [generate_sheet("plain", 1)] * sheets)


@pytest.mark.parametrize("seed", range(4))
def test_rulings_at_close_quarters(seed):
    assert fight(seed, FIELD, Scenario.PITCHED_BATTLE)


@pytest.mark.parametrize("scenario", Scenario)
def test_rulings_in_each_scenario(scenario):
    assert fight(1, staged(scenario), scenario, steps=60)


@pytest.mark.parametrize("scenario", Scenario)
def test_rulings_with_miniatures(scenario):
    assert fight(2, None, scenario, steps=60)
