"""How soon the server is ready, and the memory that it holds while idle."""

import shutil
import sys
import time
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from django.urls import reverse

from benchmarks.figures import Figure, Reading, duration, megabytes
from benchmarks.server import Server, starting
from benchmarks.stage import session_of
from campaign.viewer import Viewer
from muster.backups.daily import DAILY
from muster.backups.writing import backups_folder


def server_figures(gm: Viewer) -> Iterator[Figure]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        first = _start_up(MUSTER_DATA=empty)
    yield Figure("The server is ready, on a new site", duration(first), "Within 3 s")
    later = median(_start_up() for _ in range(3))
    yield Figure("The server is ready, on this one", duration(later), "Within 3 s")
    if sys.platform != "linux":
        return
    shutil.rmtree(backups_folder(), ignore_errors=True)
    with starting() as server:
        server.wait_until_ready()
        while not any(backups_folder().glob(DAILY)):
            time.sleep(0.1)
        yield _idle("It idles, after its backup", server)
        for route in ("overview", "unit-list", "treasury", "calendar", "battle-create"):
            server.get(reverse(route, args=[gm.campaign.pk]), session_of(gm))
        yield _idle("It idles, after five pages too", server)


def _idle(what: str, server: Server) -> Figure:
    used, resident = (megabytes(server.memory(measure)) for measure in ("Pss", "Rss"))
    return Figure(
        what, Reading(f"{used.text} ({resident.text} resident)", used.cost), "Under 150 MB"
    )


def _start_up(**variables: str) -> float:
    began = time.perf_counter()
    with starting(**variables) as server:
        server.wait_until_ready()
        server.get(reverse("health"))
        return time.perf_counter() - began
