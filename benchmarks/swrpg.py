"""The Star Wars bot and dice. docs/swrpg/bot.md gives the method."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks import skirmishes
from benchmarks.bots import PROCESSES, shares
from benchmarks.skirmishes import MIXED, RIFLES, between_bots, opening, share_won
from benchmarks.stage import Figures, seconds
from rules.engine.play import Temperament
from rules.swrpg import battle, sample
from rules.swrpg.battle.state import State
from rules.swrpg.dice import Pool, hit_chance
from rules.swrpg.maps import MAPS

RUNS = 100  # On each map.
TWENTY_DICE = Pool(ability=4, proficiency=4, boost=2, difficulty=4, challenge=4, setback=2)


def rifles() -> list[State]:
    return [opening(RIFLES, RIFLES, field.board) for field in MAPS]


def tour(seed: int) -> int:
    return between_bots(rifles(), 2 * RUNS, seed).total()


def run() -> Figures:
    quickest = min(seconds(partial(hit_chance, TWENTY_DICE)) for _ in range(5))
    yield "The exact chance to hit with 20 dice", f"{quickest * 1000:.1f} ms"
    with ProcessPoolExecutor(PROCESSES) as pool:
        began = time.perf_counter()
        rate = sum(pool.map(tour, range(PROCESSES))) / (time.perf_counter() - began)
    yield "Battles of four against four, in two processes", f"{rate:.0f} a second"

    mixed = [opening(MIXED, MIXED, field.board, objectives=2) for field in MAPS]
    contests = {
        "Rifles": rifles(),
        "Mixed arms, two objectives": mixed,
        "The sample battle": [battle.start(sample.setup())] * len(MAPS),
    }
    for name, starts in contests.items():
        began = time.process_time()
        tally = between_bots(starts, RUNS)
        rate = tally.total() / (time.process_time() - began)
        yield f"{name}: battles on one core", f"{rate:.0f} a second"
        yield f"{name}: % south/north/drawn", shares(tally, 1, 2, None)

    opponents = {"random orders": skirmishes.at_random, "chargers": skirmishes.charger}
    for temperament in Temperament:
        for name, opponent in opponents.items():
            share = share_won(opponent, rifles() + mixed, 10, temperament)
            yield f"The {temperament} bot against {name}, won", f"{share:.0%}"
