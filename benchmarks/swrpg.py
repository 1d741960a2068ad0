"""The Star Wars bot, dice and battle page."""

from collections.abc import Iterator
from functools import partial

from benchmarks import orders
from benchmarks.figures import Figure, duration, median_seconds
from benchmarks.rates import battles_a_second
from benchmarks.skirmishes import RIFLES, opening
from benchmarks.stage import new_battle, new_campaign
from rules.board import Board
from rules.swrpg.battle import generate_map
from rules.swrpg.dice import Pool, hit_chance
from rules.swrpg.maps import MAPS

TITLE = "Star Wars"
SIZES = {
    "4 a side, 20 dice": (1, [field.board for field in MAPS]),
    "40 a side on 32 by 25, 200 dice": (10, [generate_map("plain", 32, 25, 1)]),
}
TWENTY_DICE = (4, 4, 2, 4, 4, 2)


def measure(size: tuple[int, list[Board]]) -> Iterator[Figure]:
    times, boards = size
    openings = [opening(RIFLES * times, RIFLES * times, board) for board in boards]
    yield Figure("Whole battles", battles_a_second("swrpg", openings), "At least 200")
    pool = Pool(*(count * times for count in TWENTY_DICE))
    odds = median_seconds(partial(hit_chance, pool), 9)
    yield Figure("The exact chance to hit", duration(odds), "A few ms")
    gm = new_campaign("swrpg")
    yield from orders.waits(gm, new_battle(gm, units=8 * times, board=boards[0]))
