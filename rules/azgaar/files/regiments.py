"""Regiments, as the file stores them."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rules.azgaar.cells import Cells
from rules.azgaar.files.contents import Warnings
from rules.azgaar.files.entries import Entry, as_name, as_number
from rules.azgaar.files.text import LONGEST_NOTE, note_of, without_markup
from rules.azgaar.files.unit_types import ICONS, read_icon
from rules.azgaar.forces import Arm, Regiment, UnitType
from rules.azgaar.numbers import clamp, rounded
from rules.azgaar.regiments import MOST_TROOPS
from rules.azgaar.world import Scale

LONGEST_REGIMENT_NAME = 100


@dataclass(frozen=True, kw_only=True)
class RegimentReader:
    states: dict[int, Entry]
    notes: list[Entry]
    unit_types: tuple[UnitType, ...]
    scale: Scale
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
        name, naval = entry.name(longest=LONGEST_REGIMENT_NAME) or "Regiment", entry.flag("n")
        title = f"{name} of {self.states[state].name()}"
        stored, cell = (entry.number("x", -1), entry.number("y", -1)), entry.whole("cell", -1)
        x, y = self._on_the_map(*stored)
        if (x, y) != stored:
            self.warnings.add("Regiments that were not on the map stand at its edge", title)
        base_x, base_y = self._on_the_map(entry.number("bx", x), entry.number("by", y))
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
            icon=read_icon(entry, ICONS[Arm.NAVAL if naval else Arm.MELEE], title, self.warnings),
            troops=self._troops(entry["u"], title),
            naval=naval,
            cell=max(cell, 0),
            x=x,
            y=y,
            base_x=base_x,
            base_y=base_y,
            angle=entry.number("angle"),
            note=note[:LONGEST_NOTE],
        )

    def _on_the_map(self, x: float, y: float) -> tuple[float, float]:
        return clamp(x, 0, self.scale.width), clamp(y, 0, self.scale.height)

    def _troops(self, stored: Entry, title: str) -> dict[str, int]:
        troops: Counter[str] = Counter()
        for unit, value in stored.fields.items():
            count = as_number(value)
            if count and self._in_points:
                self.warnings.unseen("troops counted in population points")
                count = rounded(count * self.scale.population_rate, 3)
            if count is None or not 0 <= count <= MOST_TROOPS:
                self.warnings.add("Troop counts that could not be read were set to 0", title)
                count = 0
            troops[as_name(unit)] += math.ceil(count)
        for unit in sorted(set(+troops) - {unit_type.name for unit_type in self.unit_types}):
            self.warnings.add("Troops of no listed unit type are kept, but not totalled", unit)
        return dict(troops)
