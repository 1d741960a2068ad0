"""Simulations in other processes, which need neither Django nor a database."""

import multiprocessing
import os
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from math import ceil, inf
from threading import Thread

from msgspec import Struct

from rules.engine.codec import Codec
from rules.engine.simulation import PausedRun, Simulation, Tally, Wait, check_runs
from rules.registry import BATTLE_RULES

_MOST_RUNS_A_BATCH = 25  # Small, so that the cores finish together and Ctrl-C is soon obeyed.
_MOST_WORKERS = 61  # Windows allows a pool no more.
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Job(Struct, frozen=True):
    """A simulation in a form that can be sent to another process."""

    system_key: str
    state: str
    seed: str
    waits: dict[int, Wait] = {}

    def fight(
        self, runs: range, seconds: float = inf, paused: PausedRun | None = None
    ) -> tuple[Tally, PausedRun | None]:
        deadline = time.monotonic() + seconds
        rules = BATTLE_RULES[self.system_key]
        simulation = Simulation(rules, Codec(rules).state(self.state), self.seed, self.waits)
        return simulation.fight(runs, lambda: time.monotonic() > deadline, paused)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def simulate(job: Job, runs: int, workers: int | None = None) -> Tally:
    """Fight every run, by default on every core."""
    check_runs(runs)
    workers = min(workers or cores(), runs, _MOST_WORKERS)
    if workers == 1:
        return job.fight(range(runs))[0]
    size = min(_MOST_RUNS_A_BATCH, ceil(runs / workers))
    batches = (range(runs)[first : first + size] for first in range(0, runs, size))
    with new_pool(workers) as pool:
        return sum((tally for tally, _ in pool.map(job.fight, batches)), Tally())


def new_pool(workers: int, *, background: bool = False) -> ProcessPoolExecutor:
    # A fork would copy a server's sockets, and locks that its other threads hold.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(workers, context, _start_worker, (background,))


def _start_worker(background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    Thread(target=_stop_with_parent, daemon=True).start()
    if background:
        _give_way()


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
