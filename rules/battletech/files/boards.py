"""MegaMek `.board` files as map sheets (F6)."""

import re
from collections import Counter

from rules.battletech.files import boards_text
from rules.battletech.files.boards_text import Hex, parse
from rules.battletech.terrain import BUILDINGS, CF, DEPTH, GOING, LEVELS, ROAD, ROAD_CLEARS
from rules.board import Board, Feature
from rules.board_files import BoardFile
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.soundness import HIGHEST_GROUND
from rules.refusal import Refusal
from rules.words import listed

KIND = "MegaMek board"
SUFFIX = ".board"
LARGEST = boards_text.LARGEST
_MOST_NAMED = 20  # Types of terrain, in the report.
_GRADED = {"woods", "jungle", "water"}
_UNDERSTOOD = _GRADED | {
    *("foliage_elev", "rough", "rubble", "pavement", "road", "impassable"),
    *("building", "bldg_cf", "bldg_elev", "bridge", "bridge_cf", "bridge_elev"),
}


def read(name: str, content: bytes) -> BoardFile:
    text = parse(content)
    terrain = tuple(_terrain(each.items) for each in text.hexes)
    features = tuple(
        Feature(cell, figure, amount)
        for cell, (each, key) in enumerate(zip(text.hexes, terrain, strict=True))
        for figure, amount in _figures(each, key).items()
    )
    levels = tuple(map(_level, text.hexes))
    board = Board(text.width, text.height, terrain, levels, True, features)
    return BoardFile(_title(name), board, _notes(text.hexes))


def summary(content: bytes) -> dict[str, object]:
    text = parse(content)
    levels = [each.level for each in text.hexes]
    counts = Counter(
        f"{kind}:{level}" if kind in _GRADED else kind
        for each in text.hexes
        for kind, level in each.items.items()
        if kind in _UNDERSTOOD
    )
    return {
        "size": [text.width, text.height],
        "hexes": len(text.hexes),
        "min_level": min(levels),
        "max_level": max(levels),
        "terrain_counts": dict(sorted(counts.items())),
    }


def _terrain(items: dict[str, int]) -> str:
    """A hex has one terrain here: whichever of the file's matters most."""
    woods, depth = max(items.get("woods", 0), items.get("jungle", 0)), items.get("water", 0)
    building = min(max(items.get("building", 1), 1), len(BUILDINGS))
    by_weight = (
        ("impassable" in items, "impassable"),
        ("building" in items, BUILDINGS[building - 1]),
        ("bridge" in items, "road"),
        (depth > 1, "deep_water"),
        (depth == 1, "water"),
        (woods > 1, "heavy_woods"),
        (woods == 1, "light_woods"),
        ("rubble" in items, "rubble"),
        ("rough" in items, "rough"),
        ("road" in items, "road"),
        ("pavement" in items, "paved"),
        ("water" in items, "shallows"),
    )
    return next((key for there, key in by_weight if there), "clear")


def _level(each: Hex) -> int:
    level = each.level + (each.items.get("bridge_elev", 0) if "bridge" in each.items else 0)
    if abs(level) > HIGHEST_GROUND:
        raise Refusal(f"Line {each.line} has a bridge beyond level {HIGHEST_GROUND}.")
    return level


def _figures(each: Hex, key: str) -> dict[str, int]:
    """Those that differ from the terrain's own."""
    going = GOING[key]
    figures = {ROAD: 1} if key in ROAD_CLEARS and "road" in each.items else {}
    for figure, item, usual, most in (
        (CF, "bldg_cf", going.cf, HIGHEST_FIGURE),
        (LEVELS, "bldg_elev" if going.cf else "foliage_elev", going.levels, HIGHEST_GROUND),
        (DEPTH, "water", going.depth, HIGHEST_GROUND),
    ):
        amount = max(1, each.items.get(item, usual))
        if usual and amount > most:
            raise Refusal(f"Line {each.line} has “{item}:{amount}”. The most is {most:,}.")
        if usual and amount != usual:
            figures[figure] = amount
    return figures


def _title(name: str) -> str:
    stem = re.sub(r"(?i)\.board$", "", re.split(r"[/\\]", name)[-1])
    return " ".join(stem.replace("_", " ").split()) or "Imported board"


def _notes(hexes: list[Hex]) -> tuple[str, ...]:
    kinds = {kind for each in hexes for kind in each.items}
    notes = []
    if inert := sorted(kinds - _UNDERSTOOD):
        if len(inert) > _MOST_NAMED:
            inert[_MOST_NAMED:] = [f"{len(inert) - _MOST_NAMED:,} more"]
        notes.append(f"This terrain has no effect here: {listed(inert)}.")
    if "bridge" in kinds:
        notes.append("Bridges became road, with no water below.")
    return tuple(notes)
