import base64
import gzip
import json
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from msgspec import to_builtins

from military.models import Regiment, State, World
from rules.azgaar.files import MOST_WORLD_BYTES, arrays, read_world
from rules.azgaar.raising import raise_armies
from rules.azgaar.raising.unit_types import check_unit_type
from rules.refusal import Refusal
from tests.rules.azgaar.files.saves import (
    dumped,
    full_json,
    map_file,
    twain_export,
    twain_save,
    warned,
)


def assert_refused(data, cause):
    with pytest.raises(Refusal, match=f"{cause}.*(Full|Minimal) JSON"):
        read_world(data)


@pytest.mark.parametrize(
    "data",
    [
        map_file().rstrip(b"{}\r\n"),
        full_json(),
        gzip.compress(map_file()),
        base64.b64encode(quote(map_file()).encode()),
    ],
    ids=["map", "json", "gzip", "base64"],
)
def test_a_file_cut_anywhere_is_called_cut_short(data):
    for end in range(50, len(data) - 200, len(data) // 97):
        assert_refused(data[:end], "cut short")


def test_a_map_cut_after_the_parts_that_are_read():
    save = twain_save()
    save.records[37:] = ['[{"i":0,"poi']
    assert_refused(bytes(save), "cut short")
    del save.records[37:]
    save.records[36] = "0,0,"
    assert warned(save.read(), "may be cut short")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "neither a .map nor a JSON export"),
        (b"\x1f\x8b" + b"x" * 40, "gzip packing cannot be undone"),
        (b'{"type":"FeatureCollection"}', "not one of the generator's exports"),
        (b'{"info":{},"cells":{"cells":[]}}', "Pack Cells or Grid Cells"),
        (b'{"info":{},"gridCells":{}}', "Pack Cells or Grid Cells"),
        (b'{"info":{},"settings":{}}', "no states"),
        (b'{"info":{},,}', "JSON cannot be read"),
        (b"1.22|old|", "version 1.22"),
        (b"0.9b|old|", "version 0.9b"),
    ],
)
def test_what_is_no_world_is_named(data, cause):
    assert_refused(data, cause)


@pytest.mark.parametrize(
    ("record", "rewrite", "cause"),
    [
        (25, lambda old: f"{old},0", r"cell count does not match, with \d+ cell states"),
        (21, lambda old: old[old.index(",") + 1 :], "cell count does not match"),
        (7, lambda old: f"x{old}", "grid heights cannot be read"),
        (6, lambda old: old.replace("spacing", "step"), "layout"),
        (14, lambda old: old[:-9], "states cannot be read"),
        (14, lambda _: '[{"i":0}]', "no states"),
        (1, lambda _: '{"settings":{}}', "no population rate"),
    ],
)
def test_a_damaged_record_is_named(record, rewrite, cause):
    save = twain_save()
    save.records[record] = rewrite(save.records[record])
    assert_refused(bytes(save), cause)


def test_an_export_that_lacks_cells_in_use():
    export = twain_export()
    del export["pack"]["cells"][50:]
    assert_refused(dumped(export).encode(), "cell count does not match")


def test_the_size_limit_admits_72_mb_and_is_judged_unpacked():
    assert read_world(full_json() + b" " * 73_000_000).name == "Twain"
    packed = gzip.compress(full_json()) + gzip.compress(b" " * (MOST_WORLD_BYTES // 100)) * 100
    assert len(packed) < 200_000
    assert_refused(packed, "larger than 100 MB unpacked")


def test_a_map_with_too_many_points_is_refused_before_the_slow_work(monkeypatch):
    monkeypatch.setattr(arrays, "MOST_POINTS", 300)
    assert_refused(map_file(), "more than the 300 points")


ODDITIES = (
    None,
    True,
    -1,
    0,
    0.5,
    3e9,
    1e11,
    1e300,
    "NaN",
    "",
    "\0\ud800",
    "é" * 300,
    [],
    [{}],
    {},
)


def spoil(value, rng):
    """Replace something, at any depth, with an oddity."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.93:
        spoil(value[key], rng)
    else:
        value[key] = json.loads(json.dumps(rng.choice(ODDITIES)))


def spoiled_export(rng):
    export = twain_export()
    states, units = export["pack"]["states"], export["settings"]["options"]["military"]
    for part in (states, states, states, units, export["settings"], export):
        spoil(part, rng)
    return dumped(export).encode()


def spoiled_map(rng):
    save = twain_save()
    with save.editing(rng.choice([3, 4, 6, 14, 14, 15, 30])) as value:
        spoil(value, rng)
    record = rng.randrange(33)
    values = save.records[record].split(",")
    values[rng.randrange(len(values))] = str(rng.choice([-7, 1, 9999, 2e9, "NaN", "", "|"]))
    save.records[record] = ",".join(values)
    return bytes(save)


def assert_can_be_stored(world):
    parts = (world.name, world.scale, world.gazetteer, world.states, world.regiments)
    text = json.dumps(to_builtins((*parts, world.unit_types)), allow_nan=False, ensure_ascii=False)
    assert b"\\u0000" not in text.encode()
    for unit in world.unit_types:
        check_unit_type(unit)
    World._meta.get_field("name").run_validators(world.name)
    for state in world.states:
        State.of(World(), state).clean_fields(["world"])
    for regiment in world.regiments:
        Regiment.of(State(), regiment).clean_fields(["state"])
        assert max(regiment.number, regiment.cell) < 2**31


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("spoiled", [spoiled_export, spoiled_map])
def test_a_spoiled_file_is_refused_or_is_fit_to_use(spoiled):
    read = 0
    for seed in range(40):
        try:
            world = read_world(spoiled(Random(seed)))
        except Refusal:
            continue
        read += 1
        assert_can_be_stored(world)
        with suppress(Refusal):
            raise_armies(world)
    assert read > 10
