"""BattleTech's enemy, bot, file reader and battle page."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from random import Random
from statistics import median

from msgspec.structs import replace

from benchmarks import orders
from benchmarks.figures import Figure, duration, seconds
from benchmarks.rates import battles_a_second
from benchmarks.stage import new_battle, new_campaign
from rules.battletech import battle
from rules.battletech.battle.orders import ByTables
from rules.battletech.files import mechs
from rules.dice import RandomDice
from rules.engine.play import Decision
from rules.engine.setup import Setup
from rules.missions import ENEMY
from tests.rules.battletech.mtf import HEADERS, mtf

TITLE = "BattleTech"
SIZES = {"A lance a side, 1,000 files": 1, "Ten lances a side, 10,000 files": 10}


def measure(lances: int) -> Iterator[Figure]:
    setup = reinforced(battle.sample(), lances)
    turns = [turn for seed in range(10 // lances) for turn in enemy_turns(setup, seed)]
    yield Figure("The enemy's whole turn", duration(median(turns)), "About 200 ms")
    yield Figure("Its slowest turn", duration(max(turns)), "About 200 ms")
    rate = battles_a_second("battletech", [battle.start(setup)])
    yield Figure("Whole battles", rate, "At least 5")
    files = list(islice(cycle(mtf(style).encode() for style in HEADERS), 1000 * lances))
    reading = seconds(lambda: [mechs.read(content) for content in files])
    yield Figure("Reading the `.mtf` files", duration(reading), "About 2 s")
    gm = new_campaign("battletech")
    assert setup.board
    yield from orders.waits(gm, new_battle(gm, units=8 * lances, board=setup.board))


def reinforced(setup: Setup, times: int) -> Setup:
    ids = count(1)
    armies = (
        replace(army, units=tuple(replace(unit, id=next(ids)) for unit in army.units * times))
        for army in setup.armies
    )
    return replace(setup, armies=tuple(armies))


def enemy_turns(setup: Setup, seed: int) -> list[float]:
    """For each turn that the enemy begins with no losses, the time that all its orders take."""
    rules = setup.house_rules | {"extended_movement": True}
    state = battle.start(replace(setup, house_rules=rules, particulars={"by_tables": [ENEMY]}))
    rng, strength = Random(seed), len(state.fighting(ENEMY))
    dice, turns = RandomDice(rng), defaultdict[int, float](float)
    while isinstance(pending := battle.pending(state), Decision):
        order, turn = pending.routine or battle.choose(state, rng), state.turn
        if turn not in turns and len(state.fighting(ENEMY)) < strength:
            break
        spent = seconds(partial(battle.play, state, order, dice))
        if isinstance(order, ByTables) or (pending.routine and turn):
            turns[turn] += spent
    return list(turns.values())
