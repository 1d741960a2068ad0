"""From a file's contents to a world in which every reference holds."""

from dataclasses import replace

import numpy as np

from rules.azgaar.cells import Cells
from rules.azgaar.files.contents import Contents, Warnings
from rules.azgaar.files.entries import LONGEST_NAME, Entry, as_name
from rules.azgaar.files.refusals import damaged, lacking, too_many
from rules.azgaar.files.regiments import RegimentReader
from rules.azgaar.files.settings import read_scale
from rules.azgaar.files.text import colour_of
from rules.azgaar.files.unit_types import read_unit_types
from rules.azgaar.outlines import trace_outlines
from rules.azgaar.world import Burg, Gazetteer, Province, State, War, World

FALLBACK_COLOUR = "#999999"
MOST_STATES = 1000
LONGEST_FULL_NAME = 160


def assemble(contents: Contents) -> World:
    settings, lists, warnings = contents.settings, contents.lists, contents.warnings
    scale = read_scale(settings, warnings)
    states = _live_states(lists, warnings)
    cells = _without_lost_states(contents.cells, states, warnings) if contents.cells else None
    if cells is None:
        warnings.add("A Minimal export has no cells, so it has no borders and cannot raise armies")
    unit_types = read_unit_types(settings, warnings)
    regiments = RegimentReader(
        states=states,
        notes=lists.entries("notes"),
        unit_types=unit_types,
        scale=scale,
        cells=cells,
        warnings=warnings,
    ).regiments()
    return World(
        name=settings["lore"].name() or "Unnamed world",
        scale=scale,
        gazetteer=_gazetteer(contents, _burgs(lists, states, cells, warnings)),
        unit_types=unit_types,
        states=tuple(_state(i, states, cells, warnings) for i in states),
        regiments=regiments,
        cells=cells,
        outlines=trace_outlines(cells, contents.mesh, scale) if cells and contents.mesh else {},
        source=f"Fantasy Map Generator {contents.version}, {contents.format}",
        warnings=warnings.lines(),
    )


def _live_states(lists: Entry, warnings: Warnings) -> dict[int, Entry]:
    live = {i: entry for i, entry in lists.live("states").items() if i}
    if not live:
        raise lacking("states")
    if len(live) > MOST_STATES:
        raise too_many("states", MOST_STATES)
    for entry in lists.entries("states"):
        if entry.flag("removed"):
            warnings.add(
                "Removed states were left out", entry.name() or f"state {entry.whole('i')}"
            )
    return live


def _without_lost_states(cells: Cells, states: dict[int, Entry], warnings: Warnings) -> Cells:
    held = np.isin(cells.state, [0, *states])
    if not held.all():
        warnings.add("Land of removed states was made neutral")
    return replace(cells, state=cells.state * held)


def _state(i: int, states: dict[int, Entry], cells: Cells | None, warnings: Warnings) -> State:
    entry = states[i]
    name = entry.name() or f"State {i}"
    if len(entry.text("name")) > LONGEST_NAME:
        warnings.add(f"Names were cut to {LONGEST_NAME} characters", name)
    if not (colour := colour_of(entry.text("color"))):
        warnings.add("States with no plain colour were made grey", name)
    neighbours = tuple(other for other in entry.ids("neighbors") if other == 0 or other in states)
    if len(neighbours) < len(entry.values("neighbors")):
        warnings.add("Neighbours that no longer exist were dropped from some states", name)
    if cells and not 0 <= entry.whole("center") < len(cells):
        raise damaged(f"its cell count does not match, as {name} lies in a cell that it lacks")
    relations = {
        other: as_name(relation)
        for other, relation in enumerate(entry.values("diplomacy"))
        if other != i and other in states and isinstance(relation, str) and relation != "x"
    }
    if len(relations) < len(states) - 1:
        warnings.add("Some states lack relations, which count as Unknown", name)
    pole = entry.numbers("pole")
    return State(
        id=i,
        name=name,
        full_name=entry.name("fullName", LONGEST_FULL_NAME) or name,
        colour=colour or FALLBACK_COLOUR,
        type=entry.name("type") or "Generic",
        form=entry.name("form"),
        form_name=entry.name("formName"),
        culture=entry.whole("culture"),
        centre=entry.whole("center"),
        expansionism=entry.amount("expansionism", 1),
        area=entry.amount("area"),
        rural=entry.amount("rural"),
        urban=entry.amount("urban"),
        neighbours=neighbours,
        relations={other: relations.get(other, "Unknown") for other in states if other != i},
        wars=tuple(
            War(war.name(), war.whole("start"), war.whole("end") if "end" in war else None)
            for war in entry.entries("campaigns")
        ),
        alert=entry.amount("alert", 1),
        label=(pole[0], pole[1]) if len(pole) == 2 else None,
    )


def _burgs(
    lists: Entry, states: dict[int, Entry], cells: Cells | None, warnings: Warnings
) -> dict[int, Burg]:
    burgs = {}
    for i, entry in lists.live("burgs").items():
        cell, state = entry.whole("cell", -1), entry.whole("state")
        if i == 0:
            continue
        if cell < 0 or (cells and cell >= len(cells)):
            warnings.add("Towns that are not on the map were left out", entry.name())
            continue
        if state and state not in states:
            warnings.add("Towns of removed states were made neutral", entry.name())
        burgs[i] = Burg(
            id=i,
            name=entry.name(),
            cell=cell,
            x=entry.number("x"),
            y=entry.number("y"),
            state=state if state in states else 0,
            culture=entry.whole("culture"),
            population=entry.amount("population"),
            capital=entry.flag("capital"),
            port=entry.flag("port"),
            fortified=entry.flag("walls") or entry.flag("citadel"),
        )
    return burgs


def _gazetteer(contents: Contents, burgs: dict[int, Burg]) -> Gazetteer:
    calendar, live = contents.settings["lore"]["calendar"], contents.lists.live

    def names(key: str) -> dict[int, str]:
        return {i: entry.name() for i, entry in live(key).items()}

    return Gazetteer(
        year=calendar.whole("year", 1),
        era=calendar.name("era"),
        era_short=calendar.name("eraShort"),
        biomes=names("biomes"),
        cultures=names("cultures"),
        religions=names("religions"),
        provinces={
            i: Province(entry.name(), entry.name("fullName") or entry.name())
            for i, entry in live("provinces").items()
            if i
        },
        rivers={
            i: as_name(f"{entry.name()} {entry.name('type')}")
            for i, entry in live("rivers").items()
        },
        burgs=burgs,
    )
