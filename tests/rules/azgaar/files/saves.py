"""The isle of Twain, as the generator would save and export it.

`map_file()`, `full_json()` and `minimal_json()` give bytes. To alter one first, start from
`twain_save()` or `twain_export()`. Aldmere (1) holds the west and Brackwold (2) the east. They
are enemies, and have three regiments between them.
"""

import json
import math
import re
from contextlib import contextmanager
from functools import cache

from rules.azgaar.files import read_world

COLUMNS, ROWS = 20, 16
# Neighbours are 10 apart in a row and 10.3 between rows, so only the latter get midpoints.
SPACING = 10.1
INFO = {"version": "1.147.1", "mapName": "Twain", "width": 200, "height": 150}
GLOBE = {"latT": 30, "latN": 50, "latS": 20, "lonT": 40, "lonW": -20, "lonE": 20}
BIOMES = [{"i": 0, "name": "Marine"}, {"i": 6, "name": "Greenwood"}]
UNIT_KEYS = ("icon", "name", "rural", "urban", "crew", "power", "type", "separate")
UNITS = [
    dict(zip(UNIT_KEYS, unit, strict=True))
    for unit in (
        ("⚔️", "infantry", 0.25, 0.2, 1, 1, "melee", 0),
        ("🐴", "cavalry", 0.12, 0.03, 2, 2, "mounted", 0),
        ("🌊", "fleet", 0, 0.015, 100, 50, "naval", 1),
    )
]
OPTIONS = {"year": 412, "era": "Ash | Era", "eraShort": "AE", "military": UNITS}
LEGEND = "Raised at <b>Aldgate</b>.\r\n\r\nRegiment composition in 412 AE:\r\n— infantry: 919."
NOTES = [{"id": "regiment1-0", "name": "1st Regiment", "legend": LEGEND}]
CELL_RECORDS = {
    16: "biome",
    17: "burg",
    19: "culture",
    21: "pop",
    22: "r",
    25: "state",
    26: "religion",
    27: "province",
}
LIST_RECORDS = {
    13: "cultures",
    14: "states",
    15: "burgs",
    29: "religions",
    30: "provinces",
    32: "rivers",
}


def dumped(value):
    """As JavaScript writes it: compact, with escapes only for halves of characters."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()


class Save:
    """A .map, as its list of records."""

    def __init__(self, text):
        head, tail = text.split('\r\n{"spacing"')
        self.records = [*head.split("\r\n", 5), *f'{{"spacing"{tail}'.split("\r\n")]

    @contextmanager
    def editing(self, record):
        value = json.loads(self.records[record])
        yield value
        self.records[record] = dumped(value)

    def __bytes__(self):
        return "\r\n".join(self.records).encode()

    def read(self):
        return read_world(bytes(self))


def _point(column, row):
    return [column * 10 + row % 2 * 5 + 2, row * 9 + 7]


POINTS = [_point(column, row) for row in range(ROWS) for column in range(COLUMNS)]
LAND = [3 <= column < 17 and 3 <= row < 13 for row in range(ROWS) for column in range(COLUMNS)]


@cache
def _near(i):
    return [j for j, other in enumerate(POINTS) if 0 < math.dist(POINTS[i], other) < 11]


def _coast(i):
    if LAND[i]:
        return 2 if all(LAND[j] for j in _near(i)) else 1
    if any(LAND[j] for j in _near(i)):
        return -1
    return -2 if any(LAND[k] for j in _near(i) for k in _near(j)) else -3


def _cell(i, point):
    state = LAND[i] * (1 if POINTS[i][0] < 100 else 2)
    land = int(LAND[i])
    return (
        {"p": point, "h": 30 if land else 10, "f": 1 + land, "haven": 0, "biome": 6 * land}
        | {"state": state, "province": state, "culture": land, "religion": land}
        | {"pop": 20.5 * land, "burg": 0, "r": 0}
    )


@cache
def _cells():
    cells = []
    for i, (x, y) in enumerate(POINTS):
        coast = _coast(i)
        if coast == -3 or (coast == -2 and i % 4 == 0):
            continue
        cells.append(_cell(i, [x, y]))
        cells += [
            _cell(i, [(x + POINTS[j][0]) / 2, (y + POINTS[j][1]) / 2])
            for j in _near(i)
            if abs(coast) == 1 and j > i and _coast(j) == coast and POINTS[j][1] != y
        ]
    return dumped(cells)


def _regiment(number, name, icon, troops, burg):
    place = {"cell": burg["cell"], "x": burg["x"], "y": burg["y"], "bx": burg["x"], "by": burg["y"]}
    return place | {"i": number, "name": name, "icon": icon, "u": troops, "n": int(icon == "🌊")}


def _state(i, name, colour, burg, military):
    return (
        {"i": i, "name": name, "fullName": f"Kingdom of {name}", "color": colour, "culture": 1}
        | {"type": "Generic", "form": "Monarchy", "formName": "Kingdom", "center": burg["cell"]}
        | {"expansionism": 2, "area": 6300, "rural": 1500, "urban": 40, "neighbors": [3 - i]}
        | {"diplomacy": ["x", *("x" if other == i else "Enemy" for other in (1, 2))]}
        | {"campaigns": [{"name": "Salt War", "start": 390, "end": 394}], "alert": 1.5}
        | {"pole": [burg["x"], burg["y"]], "military": military}
    )


def _pack():
    cells, burgs = json.loads(_cells()), [0]
    for i, (name, column) in enumerate([("Aldgate", 6), ("Brack", 13)], 1):
        x, y = _point(column, 8)
        cell = [cell["p"] for cell in cells].index([x, y])
        cells[cell]["burg"] = i
        burgs.append(
            {"i": i, "name": name, "cell": cell, "x": x, "y": y, "state": i, "culture": 1}
            | {"population": 40, "capital": 1, "walls": 1}
        )
    west = [
        _regiment(0, "1st Regiment", "👑", {"infantry": 919, "cavalry": 156}, burgs[1]),
        _regiment(1, "1st Fleet", "🌊", {"fleet": 5}, burgs[1]),
    ]
    east = [_regiment(0, "1st (Brack) Regiment", "⚔️", {"infantry": 1200}, burgs[2])]
    return {
        "cells": cells,
        "burgs": burgs,
        "states": [
            {"i": 0, "name": "Neutrals"},
            _state(1, "Aldmere", "#66c2a5", burgs[1], west),
            _state(2, "Brackwold", "#fc8d62", burgs[2], east),
        ],
        "cultures": [{"i": 0, "name": "Wildlands"}, {"i": 1, "name": "Twainfolk"}],
        "religions": [{"i": 0, "name": "No religion"}, {"i": 1, "name": "The Tide"}],
        "provinces": [0, *({"i": i, "name": n} for i, n in ((1, "Ald"), (2, "Brack")))],
        "rivers": [{"i": 1, "name": "Wend", "type": "River"}],
        "biomes": BIOMES,
    }


def twain_export():
    settings = {"distanceUnit": "km", "distanceScale": 4, "populationRate": 1000, "urbanization": 1}
    export = {"info": INFO, "settings": settings | {"options": OPTIONS}, "mapCoordinates": GLOBE}
    return json.loads(dumped(export | {"pack": _pack(), "notes": NOTES}))


def twain_save():
    pack = _pack()
    frame = [
        _point(column, row)
        for row in range(-1, ROWS + 1)
        for column in range(-1, COLUMNS + 1)
        if not (0 <= column < COLUMNS and 0 <= row < ROWS)
    ]
    features = [0, {"i": 1, "type": "ocean"}, {"i": 2, "type": "island"}]
    grid = {"spacing": SPACING, "boundary": frame, "points": POINTS, "features": features}
    lists = {
        7: [30 if land else 10 for land in LAND],
        9: [1 + land for land in LAND],
        10: map(_coast, range(len(POINTS))),
    } | {record: [cell[key] for cell in pack["cells"]] for record, key in CELL_RECORDS.items()}
    records = (
        {0: "1.147.1|A map for tests|2026-1-1|7|200|150|1", 2: dumped(GLOBE), 3: dumped(BIOMES)}
        | {1: f"km|4|square|ft|2|°C|||||||1000|1||||||{dumped(OPTIONS)}|Twain|0|default"}
        | {4: dumped(NOTES), 5: '<svg id="map">\n<g>PICTURE</g>\n</svg>', 6: dumped(grid)}
        | {31: "Twainish|5|12", 51: "{}"}
        | {record: ",".join(map(str, values)) for record, values in lists.items()}
        | {record: dumped(pack[key]) for record, key in LIST_RECORDS.items()}
    )
    return Save("\r\n".join(records.get(record, "") for record in range(52)))


def map_file():
    return bytes(twain_save())


def full_json():
    return dumped(twain_export()).encode()


def minimal_json():
    export = twain_export()
    del export["pack"]["cells"]
    return dumped(export).encode()


def read_export(export):
    return read_world(dumped(export).encode())


def warned(world, pattern):
    return any(re.search(pattern, warning) for warning in world.warnings)
