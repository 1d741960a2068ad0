"""Loading worlds and raising their armies, in processor time.

The real worlds are not part of Muster. They are read from `../shared/data/worlds`, if it is there.
"""

import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import django

from benchmarks.stage import Figures, new_campaign
from military.worlds.services import world_create
from rules.azgaar.files import read_world
from rules.azgaar.generator import generate_world
from rules.azgaar.raising import raise_armies

WORLDS = Path(__file__).resolve().parents[2] / "shared" / "data" / "worlds"
# Azgaar's generator, in milliseconds: to load the world, and to raise its armies.
TO_BEAT = {"w1": (1400, 170), "w4": (5000, 1300)}


def run() -> Figures:
    yield "Generate a world of eight states", _time(partial(generate_world, 1), 3)
    yield "Raise its armies", _time(partial(raise_armies, generate_world(1)), 7)
    for name, (load, raising) in TO_BEAT.items():
        path = WORLDS / name / f"{name}.map.gz"
        if not path.exists():
            yield f"{name} is not in ../shared/data/worlds", "skipped"
            continue
        yield f"Peak memory to import {name} into a campaign", _memory(path)
        read = partial(read_world, path.read_bytes())
        yield f"Load {name} from its .map (the generator takes {load:,} ms)", _time(read, 3)
        yield (
            f"Raise the armies of {name} (the generator takes {raising:,} ms)",
            _time(partial(raise_armies, read()), 7),
        )


def _time(work: Callable[[], object], runs: int) -> str:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return f"{statistics.median(times) * 1000:,.0f} ms"


def _memory(path: Path) -> str:
    with ProcessPoolExecutor(1, get_context("spawn"), django.setup) as fresh:
        return fresh.submit(_peak_of_import, path).result()


def _peak_of_import(path: Path) -> str:
    if sys.platform == "win32":
        return "not measured"
    import resource

    world_create(actor=new_campaign(), source=read_world(path.read_bytes()))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:,.0f} MB"
