"""Loading worlds and raising their armies.

The real worlds are not part of Muster. They are read from `../shared/data/worlds`, if it is there.
"""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import django
from django.urls import reverse

from benchmarks.figures import Figure, Reading, duration, median_seconds, megabytes
from benchmarks.server import memory_of
from benchmarks.stage import client_of, new_campaign, opened
from benchmarks.yardstick import web_time
from military.worlds.services import world_create
from rules.azgaar.files import read_world
from rules.azgaar.raising import raise_armies

TITLE = "Worlds"
WORLDS = Path(__file__).resolve().parents[2] / "shared" / "data" / "worlds"
SIZES = {"10,000 points": WORLDS / "w1/w1.map.gz", "100,000 points": WORLDS / "w4/w4.map.gz"}


def measure(path: Path) -> Iterator[Figure]:
    if not all(map(Path.exists, SIZES.values())):
        yield Figure("Loading the `.map`", Reading("Needs ../shared/data/worlds"))
        return
    read = partial(read_world, path.read_bytes())
    yield Figure("Loading the `.map`", duration(median_seconds(read, 3)), "Under 1.4 s and 5 s")
    world = read()
    raising = median_seconds(partial(raise_armies, world), 7)
    yield Figure("Raising its armies", duration(raising), "Under 85 ms and 650 ms")
    gm = new_campaign()
    world_create(actor=gm, source=world)
    page = partial(opened, client_of(gm), reverse("world-map", args=[gm.campaign.pk]))
    yield Figure("The map's page", web_time(median_seconds(page, 5)))
    if sys.platform == "linux":
        with ProcessPoolExecutor(1, get_context("spawn"), django.setup) as fresh:
            peak = fresh.submit(_peak_of_import, path).result()
        yield Figure("Peak memory to import it", megabytes(peak), "Under 600 MB")


def _peak_of_import(path: Path) -> int:
    world_create(actor=new_campaign(), source=read_world(path.read_bytes()))
    return memory_of(os.getpid(), "status", "VmHWM")
