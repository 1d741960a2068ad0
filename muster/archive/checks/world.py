"""Checks an archive's world: its scale, land, unit types and states."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta

from military.marches.journeys import FASTEST, check_speed
from military.models import Atlas, Regiment, State, World
from muster.archive.layout import Archive
from muster.archive.rows import faults_in, faults_in_row, rows_of
from rules.azgaar import world as plain
from rules.azgaar.cells import Cells
from rules.azgaar.files import MOST_WORLD_BYTES
from rules.azgaar.raising import raise_armies
from rules.azgaar.raising.unit_types import MOST_UNIT_TYPES, check_unit_type
from rules.money import MOST_MONEY
from rules.refusal import Refusal, require

SMALLEST, LARGEST = 1e-6, 1e12  # As in a world's own file.
PATH_DATA = re.compile(r"[MLHVZmlhvz\de ,.+-]*", re.ASCII)
Rate = Annotated[int, Meta(ge=0, le=MOST_MONEY)]


def check_world(archive: Archive) -> None:
    worlds, atlases = rows_of(archive, World), rows_of(archive, Atlas)
    with faults_in("military.world"):
        require(len(atlases) == len(worlds) <= 1, "A campaign has one world, with one atlas.")
    if not worlds:
        return
    world, atlas, states = worlds[1], atlases[1], rows_of(archive, State).values()
    numbers = {state.number for state in states}
    with faults_in_row(world):
        _check_settings(world)
        modifiers = world.modifiers
    with faults_in_row(atlas):
        _check_atlas(atlas, numbers)
    for state in states:
        with faults_in_row(state):
            _check_state(state.plain(), numbers, atlas.cells)
    for regiment in rows_of(archive, Regiment).values():
        with faults_in_row(regiment):
            require(_is_cell(regiment.cell, atlas.cells), "Its home is not on the map.")
    # The pages explain a world that refuses to raise armies.
    with faults_in_row(world), suppress(Refusal):
        raise_armies(world.plain_with(atlas, states), modifiers=modifiers)


def _check_settings(world: World) -> None:
    scale, names = world.scale, [unit.name for unit in world.unit_types]
    measures = (scale.width, scale.height, scale.population_rate, scale.distance_scale)
    sound = _within(measures, least=SMALLEST) and _within([scale.urbanization])
    require(sound, "Its scale is out of range.")
    require(len(set(names)) == len(names), "Each unit type needs its own name.")
    require(len(names) <= MOST_UNIT_TYPES, "It has too many unit types.")
    for unit in world.unit_types:
        check_unit_type(unit)
    check_speed(world.march_speed)
    check_speed(world.fleet_speed)
    require(0 <= world.meeting_distance <= FASTEST, "Its meeting distance is out of range.")
    msgspec.convert(world.pay_rates, dict[str, Rate])
    msgspec.convert(world.warnings, list[str])


def _check_atlas(atlas: Atlas, states: set[int]) -> None:
    owners = {0, *states}
    if atlas.cells_data:
        _check_packing(bytes(atlas.cells_data))
    if atlas.cells is not None:
        _check_cells(atlas.cells, owners)
    for number, outline in msgspec.convert(atlas.outlines, dict[int, str], str_keys=True).items():
        require(number in owners and PATH_DATA.fullmatch(outline), "A border is not path data.")
    for number, burg in atlas.gazetteer.burgs.items():
        known = number == burg.id and burg.state in owners and _within([burg.population])
        require(known and _is_cell(burg.cell, atlas.cells), "A town is not on the map.")


def _check_packing(packed: bytes) -> None:
    """Before `Cells.from_bytes`, which trusts what it is given."""
    stream = zlib.decompressobj()
    with suppress(zlib.error):
        stream.decompress(packed, MOST_WORLD_BYTES)
    require(stream.eof, "Its cells are damaged, or unpack to far too much.")


def _check_cells(cells: Cells, owners: set[int]) -> None:
    require(len(cells), "Its cells are cut short.")
    for field in fields(cells):
        column = getattr(cells, field.name)
        least = -LARGEST if field.name in {"x", "y"} else 0
        sound = _within([column.min(), column.max()], least=least)
        require(sound, f"A cell's {field.name} is out of range.")
    require(np.isin(cells.state, list(owners)).all(), "A cell belongs to no known state.")
    require(_is_cell(cells.haven.max(), cells), "A cell's haven is not on the map.")


def _check_state(state: plain.State, states: set[int], cells: Cells | None) -> None:
    figures = (state.expansionism, state.alert, state.area, state.rural, state.urban)
    require(state.id > 0 and _within(figures), "Its figures are out of range.")
    known = {*state.neighbours} <= {0, *states} and state.relations.keys() <= states
    require(known, "It names a state that the world lacks.")
    require(_is_cell(state.centre, cells), "Its centre is not on the map.")


def _is_cell(number: int, cells: Cells | None) -> bool:
    """A Minimal export has no cells to look anything up in."""
    return cells is None or 0 <= number < len(cells)


def _within(values: Iterable[float], least: float = 0) -> bool:
    return all(least <= value <= LARGEST for value in values)
