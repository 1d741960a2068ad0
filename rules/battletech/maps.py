"""Map sheets: those that ship with the rules, and how a scenario joins them (G4)."""

from collections.abc import Sequence
from enum import StrEnum, auto
from string import ascii_uppercase

from msgspec.structs import replace

from rules.battletech.landscapes import generate_map
from rules.board import VOID, Board, Feature, Map, MapSheet, Square
from rules.engine.limits import check_board_size
from rules.refusal import Refusal

SHEET_WIDTH, SHEET_HEIGHT = 16, 17


class Layout(StrEnum):
    SIDE_BY_SIDE = auto()  # From west to east.
    STACKED = auto()  # From north to south.
    TEE = auto()  # Side by side, but for the last, which is centred to their south.


def join(sheets: Sequence[Board], layout: Layout) -> Board:
    """One board of sheets lettered from A. What no sheet covers is off the map."""
    if not 0 < len(sheets) <= len(ascii_uppercase):
        raise Refusal(f"A board is joined from 1 to {len(ascii_uppercase)} map sheets.")
    if not all(sheet.hexes for sheet in sheets):
        raise Refusal("Only maps of hexes can be joined.")
    placed = list(zip(sheets, _corners(sheets, layout), strict=True))
    width = max(x + sheet.width for sheet, (x, _) in placed)
    height = max(y + sheet.height for sheet, (_, y) in placed)
    check_board_size(width, height, "hexes")
    terrain, heights = [VOID] * (width * height), [0] * (width * height)
    features: list[Feature] = []
    for sheet, (west, north) in placed:
        cells = [
            (north + y) * width + west + x for y in range(sheet.height) for x in range(sheet.width)
        ]
        for cell, key, level in zip(cells, sheet.terrain, sheet.heights, strict=True):
            terrain[cell], heights[cell] = key, level
        features += (replace(feature, cell=cells[feature.cell]) for feature in sheet.features)
    labels = tuple(
        MapSheet(label, corner, sheet.width, sheet.height)
        for label, (sheet, corner) in zip(ascii_uppercase, placed, strict=False)
    )
    return Board(width, height, tuple(terrain), tuple(heights), True, tuple(features), labels)


def _corners(sheets: Sequence[Board], layout: Layout) -> list[Square]:
    if layout == Layout.STACKED:
        return [(0, sum(sheet.height for sheet in sheets[:n])) for n in range(len(sheets))]
    row = sheets[:-1] if layout == Layout.TEE and len(sheets) > 1 else sheets
    for sheet in row[:-1]:
        if sheet.width % 2:  # Its neighbour's high columns would become low ones.
            raise Refusal(
                f"A map {sheet.width} hexes wide cannot have another to its east. "
                "Sheets in a row each need an even width."
            )
    corners = [(sum(sheet.width for sheet in row[:n]), 0) for n in range(len(row))]
    if len(row) < len(sheets):
        spare = max(0, sum(sheet.width for sheet in row) - sheets[-1].width)
        corners.append((spare // 4 * 2, max(sheet.height for sheet in row)))
    return corners


def generate_sheet(landscape: str, seed: int) -> Board:
    return generate_map(landscape, SHEET_WIDTH, SHEET_HEIGHT, seed)


MAPS = (
    Map(
        "tallow-downs",
        "Tallow Downs",
        "One sheet of open grassland, with a road and a few copses.",
        generate_sheet("plain", 1),
    ),
    Map(
        "kettle-ridge",
        "Kettle Ridge",
        "One sheet of steep hills, where jump jets earn their keep.",
        generate_sheet("hills", 1),
    ),
    Map(
        "fort-ansel",
        "Fort Ansel",
        "One sheet with a walled base, breached in places.",
        generate_sheet("siege", 1),
    ),
    Map(
        "harrow-crossing",
        "Harrow Crossing",
        "Two sheets side by side. A river with two bridges parts north from south.",
        join([generate_sheet("river", 1), generate_sheet("river", 2)], Layout.SIDE_BY_SIDE),
    ),
    Map(
        "millbrook",
        "Millbrook",
        "Two sheets side by side: a crossroads town, and the woods to its east.",
        join([generate_sheet("town", 1), generate_sheet("forest", 1)], Layout.SIDE_BY_SIDE),
    ),
)
