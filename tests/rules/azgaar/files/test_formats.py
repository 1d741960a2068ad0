import base64
import gzip
from urllib.parse import quote

import pytest

from rules.azgaar.files import is_world, read_world
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm
from rules.azgaar.world import Scale, War
from tests.rules.azgaar.files.saves import (
    dumped,
    full_json,
    map_file,
    minimal_json,
    read_export,
    twain_export,
    twain_save,
    warned,
)

PACKINGS = {
    "plain": lambda data: data,
    "gzip": gzip.compress,
    "LF": lambda data: data.replace(b"\r\n", b"\n"),
    "CRLF": lambda data: data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\r\n", b"\r"),
    "CRCRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "BOM and last line end": lambda data: b"\xef\xbb\xbf" + data + b"\n",
    "UTF-16": lambda data: data.decode().encode("utf-16"),
}


def assert_is_twain(world):
    assert world.name == "Twain"
    assert world.scale == Scale(
        width=200, height=150, distance_scale=4, distance_unit="km", degrees=(50, 30, -20, 40)
    )
    assert [(unit.name, unit.icon, unit.crew, unit.arm) for unit in world.unit_types] == [
        ("infantry", "⚔️", 1, Arm.MELEE),
        ("cavalry", "🐴", 2, Arm.MOUNTED),
        ("fleet", "🌊", 100, Arm.NAVAL),
    ]
    assert [(state.name, state.colour, state.relations, state.wars) for state in world.states] == [
        ("Aldmere", "#66c2a5", {2: "Enemy"}, (War("Salt War", 390, 394),)),
        ("Brackwold", "#fc8d62", {1: "Enemy"}, (War("Salt War", 390, 394),)),
    ]
    assert [
        (each.state, each.troops, each.naval, each.x, each.note) for each in world.regiments
    ] == [
        (1, {"infantry": 919, "cavalry": 156}, False, 62, "Raised at Aldgate."),
        (1, {"fleet": 5}, True, 62, ""),
        (2, {"infantry": 1200}, False, 132, ""),
    ]
    places = world.gazetteer
    assert (places.year, places.era, places.rivers) == (412, "Ash | Era", {1: "Wend River"})
    assert [burg.name for burg in places.burgs.values()] == ["Aldgate", "Brack"]


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("file", [map_file, full_json])
def test_a_world_reads_the_same_however_it_is_packed(file, packing):
    data = PACKINGS[packing](file())
    world = read_world(data)
    assert is_world(data)
    assert_is_twain(world)
    assert (world.warnings, set(world.outlines)) == ((), {1, 2})


def test_a_map_in_base64():
    data = base64.b64encode(quote(map_file()).encode())
    assert is_world(data)
    assert_is_twain(read_world(data))


def test_a_map_rebuilds_the_cells_that_an_export_lists():
    def places(cells):
        return sorted(zip(cells.x, cells.y, cells.height, cells.state, cells.landmass, strict=True))

    assert places(read_world(map_file()).cells) == places(read_world(full_json()).cells)


def test_the_border_runs_where_the_states_meet():
    outlines = read_world(map_file()).outlines
    west, east = (
        [float(corner.split(",")[0]) for corner in outlines[state].strip("MZ").split()]
        for state in (1, 2)
    )
    assert (min(west), max(west), min(east), max(east)) == pytest.approx((27, 102, 97, 172), abs=3)


def test_minimal_json_brings_regiments_but_no_land():
    world = read_world(minimal_json())
    assert_is_twain(world)
    assert (world.cells, world.outlines) == (None, {})
    assert warned(world, "cannot raise armies")


def test_the_full_json_of_older_versions():
    export = twain_export()
    export["cells"], export["coords"] = export.pop("pack"), export.pop("mapCoordinates")
    del export["cells"]["biomes"]
    world = read_export(export | {"biomes": {"name": ["Marine", "Hot desert"]}})
    assert_is_twain(world)
    assert world.gazetteer.biomes == {0: "Marine", 1: "Hot desert"}
    assert set(world.outlines) == {1, 2}
    assert warned(world, "not been tried.*before 1.99")


def test_a_map_of_version_1_3():
    save = twain_save()
    units = [{"name": "infantry", "rural": ".25", "urban": 0.2, "crew": 3, "type": "armored"}]
    save.records[0] = save.records[0].replace("1.147.1", "1.3")
    save.records[1] = f"mi|.6|||||||||||500|.5||||||{dumped({'military': units})}|Old | Twain"
    save.records[3] = "#000,#111|0,4|Marine,Hot desert"
    del save.records[33:]
    world = save.read()
    (unit,) = world.unit_types
    assert (unit.icon, unit.power, unit.rural) == ("🐢", 3, 0.25)
    assert (world.name, world.gazetteer.biomes[1]) == ("Old | Twain", "Hot desert")
    assert (world.scale.distance_scale, world.scale.urbanization) == (0.6, 0.5)
    assert warned(world, "no listed unit type.*cavalry and fleet")


def test_a_world_with_no_unit_types_gets_the_usual_five():
    export = twain_export()
    del export["settings"]["options"]["military"]
    world = read_export(export)
    assert world.unit_types == DEFAULT_UNIT_TYPES
    assert warned(world, "no unit types")


def test_line_breaks_in_notes_and_name_bases_do_not_shift_the_records():
    save = twain_save()
    with save.editing(4) as notes:
        notes.append({"id": "marker1", "legend": "one\u2028two\x85three"})
    save.records[31] += "\nAld,Brack,\nWend"
    assert_is_twain(save.read())


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        (r"a\ud802b", "ab"),
        (r"a\uDC04\uD802", "a"),
        (r"\ud802\ud83d\udc51", "👑"),
        (r"\\ud802", r"\ud802"),
        (r"\\\ud802x", r"\x"),
    ],
)
@pytest.mark.parametrize("file", [map_file, full_json])
def test_half_characters_are_dropped_and_whole_ones_kept(file, stored, kept):
    world = read_world(file().replace(b'"Aldmere"', f'"{stored}"'.encode()))
    assert world.states[0].name == kept


@pytest.mark.parametrize("file", [map_file, full_json])
def test_letters_that_are_not_utf_8_are_reported(file):
    world = read_world(file().replace(b"Aldmere", b"Aldm\xe8re"))
    assert world.states[0].name == "Aldm\ufffdre"
    assert warned(world, "not UTF-8")


def test_cells_whose_numbers_another_program_respelled():
    data = full_json().replace(b'"h":30,', b'"h":30.0,').replace(b'"pop":20.5', b'"pop":"20.5"')
    cells = read_world(data).cells
    assert (cells.height.max(), cells.population.max()) == (30, 20.5)
