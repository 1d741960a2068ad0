"""The generator's own save."""

import json
import math
import re

import numpy as np

from rules.azgaar.cells import Cells, Ids, Reals
from rules.azgaar.coasts import havens, landmasses
from rules.azgaar.files.arrays import ids, reals
from rules.azgaar.files.contents import Contents, Warnings, decoded
from rules.azgaar.files.entries import Entry, as_name, as_number, parsed
from rules.azgaar.files.rebuild import Grid, rebuild_cells
from rules.azgaar.files.records import Record, split_records
from rules.azgaar.files.refusals import damaged, unknown_layout
from rules.azgaar.files.settings import gathered, overlaid
from rules.azgaar.mesh import Mesh

LISTS = (
    Record.NOTES,
    Record.CULTURES,
    Record.STATES,
    Record.BURGS,
    Record.RELIGIONS,
    Record.PROVINCES,
    Record.RIVERS,
)
HEADER_FIELDS = {"version": 0, "width": 4, "height": 5}
SETTINGS_FIELDS = {"distanceUnit": 0, "distanceScale": 1, "populationRate": 12, "urbanization": 13}
FIRST_VERSION = 1.3
USUAL_JITTER = 0.9
# How far apart neighbours are in each lattice, as a multiple of the grid's spacing.
LATTICES = {
    "square": 1,
    "diamond": 1,
    "hexPointy": math.sqrt(2 / math.sqrt(3)),
    "hexFlat": math.sqrt(2 / math.sqrt(3)),
    "triangle": math.sqrt(4 / math.sqrt(3)) / math.sqrt(3),
}


def read_map(content: bytes) -> Contents:
    warnings = Warnings()
    text = decoded(content, warnings)
    header = Entry(_fields(text[:1000].splitlines()[0], HEADER_FIELDS))
    version = header.name("version")
    # Only two-part versions are decimals, and all that are too old have two parts.
    if version.startswith("0.") or (as_number(version) or FIRST_VERSION) < FIRST_VERSION:
        raise unknown_layout(f"it is from version {version}, and armies came in {FIRST_VERSION}")
    records = split_records(text, version, warnings)
    settings = _settings(records, header, warnings)
    lists = {record.label: parsed(records[record] or "[]", record.label) for record in LISTS}
    lists["biomes"] = _biomes(records[Record.BIOMES])
    cells, mesh = _cells(records, _grid(records, settings["graph"], warnings))
    return Contents(
        version=version,
        format=".map",
        settings=settings,
        lists=Entry(lists),
        cells=cells,
        mesh=mesh,
        warnings=warnings,
    )


def _fields(line: str, places: dict[str, int]) -> dict[str, object]:
    fields = line.split("|", max(places.values()) + 1)
    return {name: fields[place] for name, place in places.items() if place < len(fields)}


def _settings(records: list[str], header: Entry, warnings: Warnings) -> Entry:
    line = records[Record.SETTINGS]
    if line.startswith("{"):
        warnings.unseen("the settings of version 1.152 and later")
        return overlaid(Entry({"graph": header.fields}), Entry(parsed(line, "settings")))
    flat = _fields(line, SETTINGS_FIELDS)
    if (start := line.find("|{") + 1) > 0:
        try:  # The options may hold pipes, so only a decoder can tell where they end.
            flat["options"], end = json.JSONDecoder().raw_decode(line, start)
        except (ValueError, RecursionError):
            raise damaged("its settings cannot be read") from None
        flat["mapName"] = _map_name(line[end + 1 :])
    coordinates = Entry(parsed(records[Record.COORDINATES] or "{}", "coordinates"))
    return gathered(info=header, settings=Entry(flat), coordinates=coordinates)


def _map_name(rest: str) -> str:
    """The name may hold pipes too. It ends at the next setting, which is a number or a flag."""
    return re.split(r"\|(?:[\d.]*|true|false)(?:\||$)", rest[:1000], maxsplit=1)[0]


def _biomes(record: str) -> object:
    if record.startswith("["):
        return parsed(record, "biomes")
    names = record.split("|", 2)[-1].split(",")
    return [{"i": i, "name": name, "removed": name == "removed"} for i, name in enumerate(names)]


def _column(records: list[str], record: Record, count: int) -> list[str]:
    if (found := records[record].count(",") + 1) != count:
        raise damaged(
            f"its cell count does not match, with {found:,} {record.label} for {count:,} cells"
        )
    return records[record].split(",")


def _grid(records: list[str], graph: Entry, warnings: Warnings) -> Grid:
    grid = Entry(parsed(records[Record.GRID], "grid"))
    points = reals(grid.values("points"), "grid points", columns=2)

    def column(record: Record) -> Ids:
        return ids(_column(records, record, len(points)), record.label)

    features = enumerate(map(Entry, grid.values("features")))
    return Grid(
        points=points,
        boundary=reals(grid.values("boundary"), "boundary points", columns=2),
        spacing=_spacing(grid.number("spacing"), graph, warnings),
        height=column(Record.GRID_HEIGHTS),
        feature=column(Record.GRID_FEATURES),
        coast=column(Record.GRID_COASTS),
        lakes=[i for i, feature in features if feature.text("type") == "lake"],
    )


def _spacing(spacing: float, graph: Entry, warnings: Warnings) -> float:
    lattice, jitter = graph.text("sampling") or "square", graph.number("jitter", USUAL_JITTER)
    if lattice not in LATTICES:
        raise unknown_layout(f"its grid is of the kind “{as_name(lattice)}”")
    if (lattice, jitter) != ("square", USUAL_JITTER):
        warnings.unseen(f"a {lattice} grid with a jitter of {jitter:g}")
    return spacing * LATTICES[lattice] * (1 + (USUAL_JITTER - jitter))


def _cells(records: list[str], grid: Grid) -> tuple[Cells, Mesh]:
    points, height, mesh = rebuild_cells(grid)

    def column(record: Record) -> Ids:
        return ids(_column(records, record, len(points)), record.label)

    state = column(Record.CELL_STATES)  # First, as the generator checks the count by it.
    cells = Cells(
        x=points[:, 0].copy(),
        y=points[:, 1].copy(),
        population=_population(records, len(points)),
        height=height,
        biome=column(Record.CELL_BIOMES),
        state=state,
        culture=column(Record.CELL_CULTURES),
        religion=column(Record.CELL_RELIGIONS),
        province=column(Record.CELL_PROVINCES),
        burg=column(Record.CELL_BURGS),
        river=column(Record.CELL_RIVERS),
        landmass=landmasses(mesh, height),
        haven=havens(mesh, points, height),
    )
    return cells, mesh


def _population(records: list[str], count: int) -> Reals:
    """The generator loads these as 32-bit floats, and its armies depend on that rounding."""
    record = Record.CELL_POPULATIONS
    values = ["0" if value == "NaN" else value for value in _column(records, record, count)]
    return reals(values, record.label).clip(min=0).astype(np.float32).astype(np.float64)
