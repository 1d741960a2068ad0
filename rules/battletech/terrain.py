"""What can be in a hex (G7, G23). A hex's height on the board is its level: water's surface."""

from msgspec import Struct
from msgspec.structs import replace

from rules.board import VOID, Board, Measure, Terrain

# The keys of a `Feature`. Each overrides its terrain's default, and means nothing in another.
CF = "cf"  # A building's construction factor.
LEVELS = "levels"  # How tall a building or a wood stands.
DEPTH = "depth"  # Of water.
ROAD = "road"  # 1 where a road runs through woods or rough ground.
ROAD_CLEARS = ("rough", "light_woods", "heavy_woods")


class Going(Struct, frozen=True):
    """A terrain's figures."""

    cost: int | None = 1  # MP to enter, or None if nobody can.
    woods: int = 0
    levels: int = 0
    depth: int = 0
    cf: int = 0

    @property
    def measures(self) -> tuple[Measure, ...]:
        if self.cf:
            return Measure(CF, "CF ", self.cf), Measure(LEVELS, "Height ", self.levels)
        return (Measure(DEPTH, "Depth ", self.depth),) if self.depth else ()


_WOODS = "It stands 2 levels tall. Three points of woods between two units block sight."
_BUILDING = "It cannot be entered, and blocks sight. At 0 CF it falls to rubble."
_KINDS = (
    ("clear", "Clear", Going(), "1 MP."),
    ("paved", "Paved", Going(), "1 MP."),
    ("road", "Road", Going(), "1 MP, even where it runs on through woods or rough ground."),
    ("rough", "Rough", Going(2), "2 MP."),
    ("rubble", "Rubble", Going(2), "2 MP and a piloting roll."),
    ("light_woods", "Light woods", Going(2, woods=1, levels=2), f"2 MP, +1 to hit. {_WOODS}"),
    (
        "heavy_woods",
        "Heavy woods",
        Going(3, woods=2, levels=2),
        f"3 MP, +2 to hit, no vehicles. {_WOODS}",
    ),
    ("shallows", "Shallows", Going(), "Depth 0. 1 MP."),
    (
        "water",
        "Water",
        Going(2, depth=1),
        "Depth 1. 2 MP and a piloting roll at -1. Partial cover. No running in, no vehicles.",
    ),
    (
        "deep_water",
        "Deep water",
        Going(4, depth=2),
        "Depth 2 or more. 4 MP and a piloting roll. No running in, no vehicles. "
        "A submerged unit cannot attack or be attacked.",
    ),
    ("light_building", "Light building", Going(None, levels=1, cf=15), f"CF 15. {_BUILDING}"),
    ("medium_building", "Medium building", Going(None, levels=2, cf=40), f"CF 40. {_BUILDING}"),
    ("heavy_building", "Heavy building", Going(None, levels=3, cf=90), f"CF 90. {_BUILDING}"),
    (
        "hardened_building",
        "Hardened building",
        Going(None, levels=2, cf=120),
        f"CF 120. {_BUILDING}",
    ),
    ("impassable", "Impassable", Going(None), "It cannot be entered."),
    (VOID, "Off the map", Going(None), "No part of the battlefield."),
)
TERRAIN = tuple(Terrain(key, name, effect, going.measures) for key, name, going, effect in _KINDS)
GOING = {key: going for key, _, going, _ in _KINDS}
BUILDINGS = tuple(key for key, going in GOING.items() if going.cf)  # Light to hardened.


def collapsed(board: Board, cell: int) -> Board:
    """The board once the building in this hex has fallen."""
    return replace(
        board,
        terrain=(*board.terrain[:cell], "rubble", *board.terrain[cell + 1 :]),
        features=tuple(feature for feature in board.features if feature.cell != cell),
    )
