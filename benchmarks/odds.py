"""How long a person waits for the first odds."""

from collections.abc import Iterator
from statistics import median

from django.core.cache import cache

from battles.odds.pool import POOL
from benchmarks.figures import Figure, median_seconds, seconds
from benchmarks.stage import client_of, joined_battle, new_campaign, opened
from benchmarks.yardstick import web_time
from rules.board import Board
from rules.tome.battle import generate_map
from rules.tome.maps import THREE_ROADS

TITLE = "The first odds"
SIZES = {
    "20 units on 20 by 14": (20, THREE_ROADS.board),
    "200 on 63 by 44": (200, generate_map("plain", 63, 44, 1)),
}


def measure(size: tuple[int, Board]) -> Iterator[Figure]:
    gm, (units, board) = new_campaign(), size
    battle, client = joined_battle(gm, units=units, board=board), client_of(gm)
    opened(client, battle.get_absolute_url())

    def first_figure() -> None:
        cache.clear()
        while "±" not in opened(client, f"{battle.url('battle-odds')}?step=0"):
            pass  # No run has ended yet, and each request fights on for a slice.

    def cold_start() -> float:
        POOL.stop()
        return seconds(first_figure)

    cold = median(cold_start() for _ in range(3))
    yield Figure("With the bots' process not yet started", web_time(cold), "Within 1 s")
    yield Figure("With it running", web_time(median_seconds(first_figure, 3)), "Within 1 s")
    POOL.stop()
