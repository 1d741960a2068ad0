"""Every option is legal, every state is sound, and the events alone rebuild it."""

from random import Random

import pytest

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.state import ACTIVE, Phase
from rules.dice import RandomDice
from rules.engine.codec import Codec, encode, replay
from rules.engine.play import Decision
from rules.questions import defaults
from tests.rules.battletech.battle.turn.field import N, S, setup_of, sheet
from tests.rules.battletech.mechs import BRUISER, CLANSMAN, GUNSHIP, SCOUT, TROOPER

TURNS = 6
BLUE = [(SCOUT, "0710", N), (GUNSHIP, "0810", N), (TROOPER, "0910", N)]
RED = [(BRUISER, "0707", S), (CLANSMAN, "0807", S)]
GROUND = ["clear"] * 8 + ["rubble", "water", "deep_water", "heavy_woods", "light_building"]


def any_order(state, rng):
    decision = battle.pending(state)
    if decision.routine or state.phase is Phase.DEPLOYMENT:
        return decision.routine or orders.Begin()
    unit = rng.choice([token.unit for token in battle.scene(state).tokens if token.ready])
    options = battle.options(state, unit)
    tactics = sorted({option.tactic for option in options} - {"concede"})
    [tactic] = rng.choices(tactics, [20 if each in {"charge", "fire"} else 1 for each in tactics])
    order = rng.choice([option.order for option in options if option.tactic == tactic])
    assert battle.forecast(state, order).title
    if adjustment := battle.adjustment(state, order, referee=False):
        assert battle.adjusted(state, order, defaults(adjustment.questions)) == order
    return order


@pytest.mark.parametrize("seed", range(5))
def test_random_legal_play(seed):
    rng = Random(seed)
    names = [f"{x:02}{y:02}" for x in range(1, 17) for y in range(1, 18) if y not in {7, 10}]
    board = sheet({n: rng.choice(GROUND) for n in names}, {n: rng.choice([0, 0, 1]) for n in names})
    state = battle.start(setup_of(BLUE, RED, board))
    opening, steps, codec = encode(state), [], Codec(battle)
    while isinstance(battle.pending(state), Decision) and state.turn <= TURNS:
        events = battle.play(state, codec.order(encode(any_order(state, rng))), RandomDice(rng))
        steps.append(encode(events))
        assert all(str(battle.describe(state, event)) for event in events)
        battle.check(state)
        cells = [unit.cell for unit in state.units if unit.status is ACTIVE]
        assert len(set(cells)) == len(cells)
        assert all(state.ground.enterable[cell] for cell in cells)
        if state.phase is Phase.END:
            assert not state.rams
            assert not any(unit.shots or unit.swings for unit in state.units)
    assert encode(replay(battle, opening, steps)) == encode(state)
