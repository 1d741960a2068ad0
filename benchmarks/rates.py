"""How many whole battles bots fight in a second."""

import time
from collections.abc import Sequence
from functools import partial

from benchmarks.figures import Reading
from rules.engine.codec import Codec, encode
from rules.engine.simulation import Simulation
from rules.engine.workers import new_pool
from rules.registry import BATTLE_RULES

PROCESSES = 2
SECONDS = 6


def battles_a_second(system_key: str, openings: Sequence[object]) -> Reading:
    """They are fought and tallied as the odds are."""
    fight = partial(_rate, system_key, [encode(opening) for opening in openings])
    with new_pool(PROCESSES) as pool:
        rate = sum(pool.map(fight, range(PROCESSES)))
    return Reading(f"{rate:{',.0f' if rate >= 10 else '.2g'}} a second", 1 / rate)


def _rate(system_key: str, openings: Sequence[str], seed: int) -> float:
    rules = BATTLE_RULES[system_key]
    states = map(Codec(rules).state, openings)
    simulations = [Simulation(rules, state, str(seed)) for state in states]
    began, rounds = time.perf_counter(), 0
    while (spent := time.perf_counter() - began) < SECONDS:
        for simulation in simulations:
            simulation.fight(range(rounds, rounds + 1))
        rounds += 1
    return rounds * len(simulations) / spent
