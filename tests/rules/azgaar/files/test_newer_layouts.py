"""Layouts after 1.147.1, made by rewriting older files as the generator's source describes."""

import json
import math

import pytest
from msgspec.structs import replace

from rules.azgaar.files import read_world
from rules.azgaar.forces import Arm
from rules.refusal import Refusal
from tests.rules.azgaar.files.samples import sample_world, unpacked
from tests.rules.azgaar.files.saves import (
    Save,
    dumped,
    full_json,
    read_export,
    twain_export,
    twain_save,
    warned,
)


def glyph(icon):
    return "-".join(["glyph", *(f"{ord(letter):x}" for letter in icon)])


def gathered(*, name, width, height, unit, scale, rate, urbanization, options, globe):
    return {
        "graph": {"width": width, "height": height},
        "geography": {"coordinates": globe},
        "lore": {"name": name, "calendar": {k: options[k] for k in ("year", "era", "eraShort")}},
        "military": {
            "units": [each | {"icon": glyph(each["icon"])} for each in options["military"]]
        },
        "units": {
            "distance": {"unit": unit, "scale": scale},
            "population": {"scale": rate, "urbanization": {"rate": urbanization}},
        },
    }


def regiments_in(states):
    return [regiment for state in states for regiment in state.get("military", [])]


def move_notes(states, world):
    for stored, regiment in zip(regiments_in(states), world.regiments, strict=True):
        note = regiment.note.replace("\n", "\r\n")
        stored.update(note=note, icon=glyph(stored["icon"]), tags=[])


def as_1_154(save, world):
    header, fields = save.records[0].split("|"), save.records[1].split("|")
    options, _ = json.JSONDecoder().raw_decode("|".join(fields[19:]))
    settings = gathered(
        name=world.name,
        width=int(header[4]),
        height=int(header[5]),
        unit=fields[0],
        scale=float(fields[1]),
        rate=float(fields[12]),
        urbanization=float(fields[13]),
        options=options,
        globe=json.loads(save.records[2]),
    )
    save.records[:3] = "|".join(["1.154.0", *header[1:]]), dumped(settings), ""
    save.records[4] = ""
    with save.editing(14) as states:
        move_notes(states, world)
    return save


def newer_twain():
    save = twain_save()
    return as_1_154(save, save.read())


@pytest.fixture(params=["own", "w3"])
def pair(request):
    """A world, and its save in the layout of 1.154."""
    if request.param == "own":
        return twain_save().read(), newer_twain()
    world = sample_world("w3/w3.map")
    return world, as_1_154(Save(unpacked("w3/w3.map").decode()), world)


def assert_same(world, older):
    for part in ("name", "scale", "gazetteer", "unit_types", "states", "regiments", "outlines"):
        assert getattr(world, part) == getattr(older, part), part


def test_gathered_settings_glyphs_and_notes_on_regiments(pair):
    older, save = pair
    world = save.read()
    assert_same(world, older)
    assert warned(world, "not been tried.*1.152")


def test_no_picture_troops_in_points_and_another_lattice(pair):
    older, save = pair
    save.records[5] = ""
    with save.editing(14) as states:
        for regiment in regiments_in(states):
            rate = older.scale.population_rate
            regiment["u"] = {unit: count / rate for unit, count in regiment["u"].items()}
    with save.editing(1) as settings, save.editing(6) as grid:
        settings["graph"].update(sampling="diamond", jitter=0.4)
        settings["viewOnly"] = True
        grid["spacing"] /= 1.5
    world = save.read()
    assert_same(world, older)
    for layout in ("no picture", "population points", "diamond grid", "viewing only"):
        assert warned(world, f"not been tried.*{layout}")


@pytest.mark.parametrize("source", [full_json, lambda: unpacked("w1/w1.full.json")])
def test_the_full_json_of_1_154(source):
    older, export = read_world(source()), json.loads(source())
    info, settings = export["info"], export["settings"]
    settings["options"] = {
        "map": gathered(
            name=info.pop("mapName"),
            width=info["width"],
            height=info["height"],
            unit=settings["distanceUnit"],
            scale=settings["distanceScale"],
            rate=settings["populationRate"],
            urbanization=settings["urbanization"],
            options=settings["options"],
            globe=export.pop("mapCoordinates"),
        )
    }
    export.pop("grid", None)
    del export["notes"]
    move_notes(export["pack"]["states"], older)
    world = read_export(export)
    assert_same(world, older)
    assert warned(world, "not been tried.*1.152")


def test_settings_that_a_newer_export_leaves_out_come_from_the_older_ones():
    export = twain_export()
    export["settings"]["options"]["map"] = {"graph": {"jitter": 0.9}, "units": {"population": {}}}
    assert_same(read_export(export), read_world(full_json()))


@pytest.mark.parametrize(
    ("lattice", "factor"), [("hexPointy", 1.0746), ("hexFlat", 1.0746), ("triangle", 0.8774)]
)
def test_each_lattice_has_its_own_spacing(lattice, factor):
    save = newer_twain()
    with save.editing(6) as grid:
        grid["spacing"] /= factor
    with pytest.raises(Refusal, match="cell count does not match"):
        save.read()
    with save.editing(1) as settings:
        settings["graph"]["sampling"] = lattice
    assert warned(save.read(), f"not been tried.*{lattice}")


def test_an_unknown_lattice_is_named():
    save = newer_twain()
    with save.editing(1) as settings:
        settings["graph"]["sampling"] = "spiral"
    with pytest.raises(Refusal, match=r"layout.*spiral.*Full JSON"):
        save.read()


def test_whole_troops_stay_troops_whatever_the_version():
    save = newer_twain()
    save.records[0] = save.records[0].replace("1.154.0", "1.157.0")
    world = save.read()
    assert world.regiments[0].troops == {"infantry": 919, "cavalry": 156}
    assert not warned(world, "population points")


def test_levies_fight_as_melee_and_power_comes_from_the_five_stats():
    save = newer_twain()
    with save.editing(1) as settings:
        units = settings["military"]["units"]
        del units[1]["power"]
        units[1].update(attack=5, defense=3, speed=12.9, range=170, morale=1.2)
        units.append({"name": "levies", "type": "levies", "power": 0.5, "icon": "custom-7"})
    world = save.read()
    _, cavalry, _, levies = world.unit_types
    assert cavalry.power == pytest.approx(4 * math.sqrt(2) * 1.25 * 1.2)
    assert (levies.arm, levies.power, levies.rural, levies.icon) == (Arm.MELEE, 0.5, 0, "⚔️")
    assert warned(world, "not been tried.*attack, defence.*levies")


def test_a_hidden_regiment_at_the_front_keeps_its_base():
    save = newer_twain()
    with save.editing(14) as states:
        states[2]["military"][0].update(hidden=True, x=101)
    world = save.read()
    assert world.regiments[2] == replace(twain_save().read().regiments[2], x=101, base_x=132)
    assert warned(world, "hides.*Brackwold")
