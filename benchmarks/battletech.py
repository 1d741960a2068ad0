"""BattleTech's enemy, bot and file reader. docs/battletech/enemy.md gives the method."""

import time
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks import sorties
from benchmarks.bots import PROCESSES, shares
from benchmarks.stage import Figures, median_ms, seconds
from rules.battletech import battle, sample
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.orders import ByTables
from rules.battletech.battle.state import State
from rules.battletech.files import mechs
from rules.dice import RandomDice
from rules.engine.play import Decision, Temperament
from rules.missions import ENEMY, PLAYER
from tests.rules.battletech.mtf import HEADERS, mtf

RUNS = 40
FILES = 1000


def enemy_turns(seed: int) -> list[float]:
    """For each turn that the lance begins whole, the time that all its orders take."""
    state, rng = sorties.against_the_tables(extended=True), Random(seed)
    dice, turns = RandomDice(rng), dict[int, float]()
    lance = len(state.fighting(ENEMY))
    while isinstance(pending := battle.pending(state), Decision):
        order, turn = pending.routine or battle.choose(state, rng), state.turn
        if turn not in turns and len(state.fighting(ENEMY)) < lance:
            break
        began = time.process_time()
        battle.play(state, order, dice)
        if isinstance(order, ByTables) or (pending.routine and turn):
            turns[turn] = turns.get(turn, 0) + time.process_time() - began
    return list(turns.values())


def contest(
    opening: State, seeds: range, temperaments: Mapping[int | None, Temperament] | None = None
) -> Counter[int | None]:
    states = {seed: battle.clone(opening) for seed in seeds}
    for seed, state in states.items():
        list(sorties.fight(state, seed, temperaments))
    return Counter(state.result.winner for state in states.values() if state.result)


def tour(number: int) -> Counter[int | None]:
    return contest(battle.start(sample.setup()), range(number * RUNS, (number + 1) * RUNS))


def campaign(scenario: Scenario) -> Counter[int | None]:
    """An illegal order or state stops the benchmark."""
    winners: Counter[int | None] = Counter()
    for seed in range(RUNS):
        state = sorties.mission(scenario, seed)
        for _ in sorties.fight(state, seed):
            sorties.check_places(state)
        battle.check(state)
        winners.update([state.result.winner] if state.result else [])
    return winners


def run() -> Figures:
    files = [mtf(style).encode() for style in HEADERS] * FILES
    reading = seconds(lambda: [mechs.read(content) for content in files[:FILES]])
    yield f"Reading {FILES:,} .mtf files", f"{reading:.2f} s"

    turns = [turn for seed in range(10) for turn in enemy_turns(seed)]
    yield "A lance's whole enemy turn on two sheets: median", median_ms(turns)
    yield "A lance's whole enemy turn on two sheets: slowest", median_ms([max(turns)])

    began = time.process_time()
    tour(0)
    yield "Lance against lance, on one core", f"{RUNS / (time.process_time() - began):.1f} a second"
    with ProcessPoolExecutor(PROCESSES) as pool:
        began = time.perf_counter()
        tally = sum(pool.map(tour, range(PROCESSES)), Counter[int | None]())
        rate = tally.total() / (time.perf_counter() - began)
        yield "Lance against lance, in two processes", f"{rate:.1f} a second"
        yield "Lance against lance: % south/north/drawn", shares(tally, 1, 2, None)
        for scenario, winners in zip(Scenario, pool.map(campaign, Scenario), strict=True):
            label = f"{winners.total()} of {scenario.label}: % bot/tables/drawn"
            yield label, shares(winners, PLAYER, ENEMY, None)

    for temperament in Temperament:
        tally = contest(sorties.against_the_tables(), range(RUNS), {PLAYER: temperament})
        label = f"The {temperament} bot against the basic tables: % won/lost/drawn"
        yield label, shares(tally, PLAYER, ENEMY, None)
