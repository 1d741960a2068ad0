"""A .map has one record on each line, but for an SVG that has many."""

import json
import re
from collections.abc import Iterator
from enum import IntEnum

from rules.azgaar.files.contents import Warnings
from rules.azgaar.files.entries import check_bounds
from rules.azgaar.files.refusals import cut_short, outsized, unknown_layout
from rules.json_bounds import JsonBounds

MOST_LINES = 500_000

# How many records each version writes. Later versions may drop some of those after the rivers.
RECORDS_SINCE = {(1, 99): 38, (1, 110): 39, (1, 125): 45, (1, 147): 52, (1, 152): 33}
JSON_OPENING = re.compile(r'\[(?:[\[{"]|0,\{|$)|\{(?:"|$)')


class Record(IntEnum):
    HEADER = 0
    SETTINGS = 1
    COORDINATES = 2
    BIOMES = 3
    NOTES = 4
    SVG = 5
    GRID = 6
    GRID_HEIGHTS = 7
    GRID_FEATURES = 9
    GRID_COASTS = 10
    CULTURES = 13
    STATES = 14
    BURGS = 15
    CELL_BIOMES = 16
    CELL_BURGS = 17
    CELL_CULTURES = 19
    CELL_POPULATIONS = 21
    CELL_RIVERS = 22
    CELL_STATES = 25
    CELL_RELIGIONS = 26
    CELL_PROVINCES = 27
    RELIGIONS = 29
    PROVINCES = 30
    RIVERS = 32

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


def split_records(text: str, version: str, warnings: Warnings) -> list[str]:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise outsized(f"It has more than {MOST_LINES:,} lines.")
    # Not `splitlines`, which also breaks at the Unicode separators that a note may hold.
    lines = [part.strip() for line in text.split("\n") for part in line.rstrip("\r").split("\r")]
    grid = next((i for i, line in enumerate(lines) if line.startswith('{"spacing"')), None)
    if grid is None and _has_more_than_a_picture(lines):
        raise unknown_layout("its grid of points is not where a .map has it")
    if grid is None:
        raise cut_short("it ends before its grid of points")
    if grid < Record.SVG:
        raise unknown_layout("some of the records before its grid of points are missing")
    if not any(lines[Record.SVG : grid]):
        warnings.unseen("a .map with no picture in it")
    records = [*lines[: Record.SVG], "", *lines[grid:]]
    # The name bases before the rivers are typed by hand, and may run over several lines.
    later = range(Record.RIVERS, len(records))
    rivers = next((i for i in later if records[i].startswith("[")), Record.RIVERS)
    del records[Record.RIVERS : rivers]
    if len(records) <= Record.RIVERS or not records[Record.RIVERS]:
        raise cut_short("it ends before all of its map is described")
    check_bounds(_documents(records), JsonBounds())
    if JSON_OPENING.match(records[-1]) and not _is_json(records[-1]):
        raise cut_short("it stops in the middle of a record")
    if len(records) < _records_due(version):
        warnings.add("The file may be cut short, but it has every part that Muster reads")
    return records


def _documents(records: list[str]) -> Iterator[bytes]:
    """All that may be decoded as JSON, and the list of biomes."""
    settings = records[Record.SETTINGS]
    yield (settings if settings.startswith("{") else settings[settings.find("|{") + 1 :]).encode()
    yield records[Record.BIOMES].encode()
    for number in {*Record, len(records) - 1} - {Record.SETTINGS, Record.BIOMES}:
        if records[number].startswith(("[", "{")):
            yield records[number].encode()


def _has_more_than_a_picture(lines: list[str]) -> bool:
    return any(line.startswith(("[{", "[0,{")) for line in lines[Record.SVG :])


def _records_due(version: str) -> int:
    parts = re.fullmatch(r"(\d{1,4})\.(\d{1,4})\.\d+", version)
    release = (int(parts[1]), int(parts[2])) if parts else (0, 0)
    counts = [count for since, count in RECORDS_SINCE.items() if release >= since]
    return counts[-1] if counts else Record.RIVERS + 1


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
