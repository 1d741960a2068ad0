"""Unit types and regiments, as the file stores them."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rules.azgaar.cells import Cells
from rules.azgaar.files.contents import Warnings
from rules.azgaar.files.entries import Entry, as_name, as_number
from rules.azgaar.files.text import LONGEST_NOTE, icon_of, note_of, without_markup
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm, Regiment, UnitType
from rules.azgaar.numbers import rounded

ICONS = {
    Arm.MELEE: "⚔️",
    Arm.RANGED: "🏹",
    Arm.MOUNTED: "🐴",
    Arm.MACHINERY: "💣",
    Arm.NAVAL: "🌊",
    Arm.ARMORED: "🐢",
    Arm.AVIATION: "🦅",
    Arm.MAGICAL: "🔮",
}


def read_unit_types(settings: Entry, warnings: Warnings) -> tuple[UnitType, ...]:
    found: dict[str, UnitType] = {}
    for entry in settings["military"].entries("units"):
        if entry.name() and entry.name() not in found:
            found[entry.name()] = _unit_type(entry, warnings)
        else:
            warnings.add("Unit types with no name of their own were left out", entry.name())
    if not found:
        warnings.add("The file has no unit types, so the generator's five are used")
    return tuple(found.values()) or DEFAULT_UNIT_TYPES


def _unit_type(entry: Entry, warnings: Warnings) -> UnitType:
    name, kind, crew = entry.name(), entry.text("type"), max(entry.whole("crew"), 1)
    known = kind in ICONS
    arm = Arm(kind) if known else Arm.MELEE
    if "levies" in (name, kind) or "goods" in entry:
        warnings.unseen("levies and equipment, which Muster does not raise")
    if not known:
        warnings.add("Unit types of an unknown kind fight as melee, and are never raised", name)
    biomes, states, cultures, religions = (
        entry.ids(limit) if limit in entry else None
        for limit in ("biomes", "states", "cultures", "religions")
    )
    return UnitType(
        name=name,
        icon=_icon(entry, ICONS[arm], name, warnings),
        rural=entry.amount("rural") if known else 0,
        urban=entry.amount("urban") if known else 0,
        crew=crew,
        power=_power(entry, crew, warnings),
        arm=arm,
        separate=entry.flag("separate"),
        biomes=biomes,
        states=states,
        cultures=cultures,
        religions=religions,
    )


def _power(entry: Entry, crew: int, warnings: Warnings) -> float:
    if "power" in entry or "attack" not in entry:
        return entry.amount("power", crew)
    warnings.unseen("power worked out from attack, defence, speed, range and morale")
    strength = (entry.amount("attack") + entry.amount("defense")) / 2
    pace = math.sqrt((entry.amount("speed") + 4.3) / 8.6)
    return strength * pace * (1 + entry.amount("range") / 680) * entry.amount("morale", 1)


def _icon(entry: Entry, fallback: str, owner: str, warnings: Warnings) -> str:
    icon = icon_of(entry.text("icon"))
    if icon is None:
        warnings.add("Icons that are images or addresses were replaced", owner)
    return icon or fallback


@dataclass(frozen=True, kw_only=True)
class RegimentReader:
    states: dict[int, Entry]
    notes: list[Entry]
    unit_types: tuple[UnitType, ...]
    population_rate: float
    cells: Cells | None
    warnings: Warnings

    def regiments(self) -> tuple[Regiment, ...]:
        return tuple(
            self._regiment(entry, state, number)
            for state in self.states
            for number, entry in self._numbered(state).items()
        )

    @cached_property
    def _legends(self) -> dict[str, str]:
        return {note.text("id"): note.text("legend") for note in self.notes}

    @cached_property
    def _in_points(self) -> bool:
        """No version number tells population points from troops. Only a fraction does."""
        return any(
            entry["u"].number(unit) % 1
            for state in self.states.values()
            for entry in state.entries("military")
            for unit in entry["u"].fields
        )

    def _numbered(self, state: int) -> dict[int, Entry]:
        entries = self.states[state].entries("military")
        spare = max((entry.whole("i") for entry in entries), default=0)
        numbered: dict[int, Entry] = {}
        for entry in entries:
            number = entry.whole("i", -1)
            if number < 0 or number in numbered:
                number = spare = max(spare + 1, 0)
                self.warnings.add("Regiments with no number of their own got one", entry.name())
            numbered[number] = entry
        return numbered

    def _regiment(self, entry: Entry, state: int, number: int) -> Regiment:
        name, naval = entry.name() or "Regiment", entry.flag("n")
        title = f"{name} of {self.states[state].name()}"
        x, y, cell = entry.number("x"), entry.number("y"), entry.whole("cell", -1)
        if "x" not in entry or "y" not in entry:
            self.warnings.add("Regiments with no position stand at the map's edge", title)
        if self.cells and not 0 <= cell < len(self.cells):
            self.warnings.add("Regiments with no home were given the nearest cell", title)
            cell = self.cells.nearest(x, y)
        if entry.flag("hidden"):
            self.warnings.add("Regiments that the generator hides were read like any other", title)
        legend = self._legends.get(f"regiment{state}-{entry.whole('i')}", "")
        note = note_of(entry.text("note") or without_markup(legend))
        if len(note) > LONGEST_NOTE:
            self.warnings.add(f"Notes were cut to {LONGEST_NOTE:,} characters", title)
        return Regiment(
            state=state,
            number=number,
            name=name,
            icon=_icon(entry, ICONS[Arm.NAVAL if naval else Arm.MELEE], title, self.warnings),
            troops=self._troops(entry["u"], title),
            naval=naval,
            cell=max(cell, 0),
            x=x,
            y=y,
            base_x=entry.number("bx", x),
            base_y=entry.number("by", y),
            angle=entry.number("angle"),
            note=note[:LONGEST_NOTE],
        )

    def _troops(self, stored: Entry, title: str) -> dict[str, int]:
        troops: Counter[str] = Counter()
        for unit, value in stored.fields.items():
            count = as_number(value)
            if count is None or count < 0:
                self.warnings.add("Troop counts that could not be read were set to 0", title)
                count = 0
            if self._in_points:
                self.warnings.unseen("troops counted in population points")
                count = rounded(count * self.population_rate, 3)
            troops[as_name(unit)] += math.ceil(count)
        for unit in sorted(set(+troops) - {unit_type.name for unit_type in self.unit_types}):
            self.warnings.add("Troops of no listed unit type are kept, but not totalled", unit)
        return dict(troops)
