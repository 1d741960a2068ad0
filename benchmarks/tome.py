"""How quickly the Tome bot fights."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.rates import battles_a_second
from benchmarks.sparring import ARMIES, USUAL_MAPS, opening
from rules.board import Map
from rules.tome.battle import generate_map

TITLE = "Tome's bot"
WIDE_PLAIN = Map("wide_plain", "Wide plain", "", generate_map("plain", 40, 35, 1))
SIZES = {"10 a side": (10, USUAL_MAPS), "100 a side on 40 by 35": (100, (WIDE_PLAIN,))}


def measure(size: tuple[int, tuple[Map, ...]]) -> Iterator[Figure]:
    units, fields = size
    openings = [opening(army, field, (units, units)) for field in fields for army in ARMIES]
    yield Figure("Whole battles", battles_a_second("tome", openings), "At least 250, better 500")
