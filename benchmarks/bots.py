"""How well and how quickly the Tome bot fights. docs/tome/bot.md gives the method."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from benchmarks import sparring
from benchmarks.sparring import ARMIES, USUAL_MAPS, between_bots, opening
from benchmarks.stage import Figures
from rules.board import Map
from rules.engine.play import Temperament
from rules.tome import battle, sample

RUNS = 50  # Of each army on each map.
PROCESSES = 2

Key = TypeVar("Key")


def mirror_matches(field: Map, seed: int = 1) -> Counter[int | None]:
    return sum((between_bots(opening(army, field), RUNS, seed) for army in ARMIES), Counter())


def tour(seed: int) -> int:
    """Fight on every map, and count the battles."""
    return sum(mirror_matches(field, seed).total() for field in USUAL_MAPS)


def shares(tally: Counter[Key], *keys: Key) -> str:
    return "/".join(f"{100 * tally[key] / tally.total():.0f}" for key in keys)


def speed() -> Figures:
    with ProcessPoolExecutor(PROCESSES) as pool:
        began = time.perf_counter()
        battles = sum(pool.map(tour, range(PROCESSES)))
        rate = battles / (time.perf_counter() - began)
    yield "Battles of ten against ten, in two processes", f"{rate:.0f} a second"
    for field in USUAL_MAPS:
        began = time.process_time()
        tally = mirror_matches(field)
        rate = tally.total() / (time.process_time() - began)
        yield f"{field.name}: battles on one core", f"{rate:.0f} a second"
        yield f"{field.name}: mirror matches, % south/north/drawn", shares(tally, 1, 2, None)


def strength() -> Figures:
    contests = {"Ten against seven": sparring.ten_against_seven(USUAL_MAPS, 10)}
    for temperament in Temperament:
        for name, opponent in (("random orders", sparring.at_random), ("walkers", sparring.walker)):
            label = f"The {temperament} bot against {name}"
            contests[label] = sparring.against(opponent, USUAL_MAPS, 4, temperament)
    for label, tally in contests.items():
        yield f"{label}, % won/lost/drawn", shares(tally, "won", "lost", "drawn")
    tally_of_sample = between_bots(battle.start(sample.setup()), 900)
    yield "The sample battle, % Column/Host/drawn", shares(tally_of_sample, 1, 2, None)


def run() -> Figures:
    yield from speed()
    yield from strength()
