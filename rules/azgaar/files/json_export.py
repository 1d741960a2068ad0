"""Full and Minimal JSON. The large parts that Muster has no use for are never decoded."""

import re

import numpy as np
from msgspec import DecodeError, Raw, Struct, ValidationError, defstruct
from msgspec.json import decode
from msgspec.structs import asdict

from rules.azgaar.cells import Cells, Ids
from rules.azgaar.files.arrays import ids, meshed, reals
from rules.azgaar.files.contents import Contents, Warnings, decoded
from rules.azgaar.files.entries import Entry, check_bounds, parsed
from rules.azgaar.files.refusals import cut_short, damaged, lacking, outsized, unknown_layout
from rules.azgaar.files.settings import gathered, overlaid
from rules.azgaar.mesh import Mesh, mesh_of
from rules.json_bounds import TOO_DEEP, JsonBounds

Parts = dict[str, Raw]
LISTS = ("states", "burgs", "cultures", "religions", "provinces", "rivers", "biomes")
HEADINGS = ("info", "settings", "mapCoordinates", "coords", "biomesData", "biomes", "notes")
KNOWN_PARTS = defstruct(
    "KnownParts", [(name, Raw, Raw()) for name in {*LISTS, *HEADINGS, "pack", "cells", "vertices"}]
)
FRAME_POINTS = 100  # Along each side.
# An escaped backslash, a pair of surrogates, or (captured) half of a pair.
SURROGATE_ESCAPE = re.compile(rb"\\(?i:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f]\w\w))")


class Cell(Struct, gc=False):
    p: tuple[float, float]
    h: int
    f: int
    biome: int
    state: int
    culture: int
    pop: float | None
    haven: int | None = 0
    religion: int | None = 0
    province: int | None = 0
    burg: int | None = 0
    r: int | None = 0


class Vertex(Struct, gc=False):
    p: tuple[float, float]
    c: tuple[int, int, int]


def read_export(content: bytes) -> Contents:
    warnings, bounds = Warnings(), JsonBounds()
    parts = _parts(SURROGATE_ESCAPE.sub(_whole_character, content))
    top = _decoded(parts, HEADINGS, warnings, bounds)
    if "info" not in top:
        raise unknown_layout("it is JSON, but not one of the generator's exports")
    if "settings" not in top:
        raise lacking("settings, so it may be a Pack Cells or Grid Cells export")
    if not (packed := parts.get("pack") or parts.get("cells")):
        raise lacking("states")
    pack = _parts(packed)
    lists = _decoded(pack, LISTS, warnings, bounds).fields | {"notes": top.values("notes")}
    if not isinstance(lists.get("biomes"), list):
        names = top["biomesData"].values("name") or top["biomes"].values("name")
        lists["biomes"] = [{"i": i, "name": name} for i, name in enumerate(names)]
    if "pack" not in parts:
        warnings.unseen("the JSON export of versions before 1.99")
    cells = _cells(pack["cells"]) if "cells" in pack else None
    return Contents(
        version=top["info"].name("version"),
        format="Full JSON" if cells else "Minimal JSON",
        settings=_settings(top, warnings),
        lists=Entry(lists),
        cells=cells,
        mesh=_mesh(pack.get("vertices") or parts.get("vertices"), cells) if cells else None,
        warnings=warnings,
    )


def _whole_character(escape: re.Match[bytes]) -> bytes:
    """JavaScript writes half a character wherever it cut one in two, and msgspec refuses that."""
    return b"" if escape[1] else escape[0]


def _parts(content: bytes | Raw) -> Parts:
    try:
        known = decode(content, type=KNOWN_PARTS)
    except ValidationError:
        raise unknown_layout("its parts are not those of a Full or Minimal export") from None
    except RecursionError:
        raise outsized(TOO_DEEP) from None
    except (DecodeError, UnicodeError) as error:
        if "truncated" in str(error) or not bytes(content).rstrip().endswith(b"}"):
            raise cut_short("its JSON stops before the end") from None
        raise damaged("its JSON cannot be read") from None
    return {name: part for name, part in asdict(known).items() if part}


def _decoded(parts: Parts, names: tuple[str, ...], warnings: Warnings, bounds: JsonBounds) -> Entry:
    check_bounds((bytes(parts[name]) for name in names if name in parts), bounds)
    texts = {name: decoded(bytes(parts[name]), warnings) for name in names if name in parts}
    return Entry({name: parsed(text, name) for name, text in texts.items()})


def _settings(top: Entry, warnings: Warnings) -> Entry:
    coordinates = top["mapCoordinates" if "mapCoordinates" in top else "coords"]
    older = gathered(info=top["info"], settings=top["settings"], coordinates=coordinates)
    newer = top["settings"]["options"]["map"]
    if newer.fields:
        warnings.unseen("the JSON export of version 1.152 and later")
    return overlaid(older, newer)


def _cells(raw: Raw) -> Cells:
    try:
        rows = decode(raw, type=list[Cell], strict=False)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(f"its cells cannot be read ({error})") from None

    def column(field: str) -> Ids:
        return ids([getattr(row, field) or 0 for row in rows], "cells")

    points, haven = reals([row.p for row in rows], "cells", columns=2), column("haven")
    if haven.min() < 0 or haven.max() >= len(rows):
        raise damaged("its cell count does not match, as a harbour lies in a cell that it lacks")
    return Cells(
        x=points[:, 0].copy(),
        y=points[:, 1].copy(),
        population=reals([max(row.pop or 0, 0) for row in rows], "cells"),
        height=column("h"),
        biome=column("biome"),
        state=column("state"),
        culture=column("culture"),
        religion=column("religion"),
        province=column("province"),
        burg=column("burg"),
        river=column("r"),
        landmass=column("f"),
        haven=haven,
    )


def _mesh(raw: Raw | None, cells: Cells) -> Mesh:
    try:
        vertices = decode(raw or b"[]", type=list[Vertex])
    except (DecodeError, UnicodeError, RecursionError):
        vertices = []  # The cells' points give the same corners, only more slowly.
    if not vertices:
        return _framed(cells)
    triangles = ids([vertex.c for vertex in vertices], "vertices", columns=3)
    if triangles.min() < 0:
        return _framed(cells)
    return mesh_of(triangles, reals([vertex.p for vertex in vertices], "vertices", columns=2))


def _framed(cells: Cells) -> Mesh:
    """Triangulate the cells inside a frame of points, which closes the outermost ones."""
    points = np.column_stack([cells.x, cells.y])
    margin = max(np.ptp(points, axis=0).max() / FRAME_POINTS, 1)
    (left, top), (right, bottom) = points.min(axis=0) - margin, points.max(axis=0) + margin
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    frame = np.linspace(corners, np.roll(corners, -1, axis=0), FRAME_POINTS, endpoint=False)
    return meshed(points, frame.reshape(-1, 2))
