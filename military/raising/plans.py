"""What raising armies would change. The preview shows a plan, and the confirmation follows it."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec

from military.models import Regiment, State, World
from rules.azgaar import forces
from rules.azgaar.forces import troops_of
from rules.azgaar.raising import raise_armies
from rules.azgaar.raising.seniority import fall_in
from rules.azgaar.raising.unit_types import label_of
from rules.working import Figure


class Change(NamedTuple):
    label: str
    before: int
    after: int
    working: str = ""

    @property
    def difference(self) -> str:
        return f"{self.after - self.before:+,}" if self.after != self.before else ""


@dataclass(frozen=True, kw_only=True)
class StatePlan:
    state: State
    alert: float
    working: tuple[Figure, ...]
    gone: list[Regiment]
    kept: list[Regiment]
    new: list[forces.Regiment]

    @property
    def alert_working(self) -> list[Figure]:
        return [figure for figure in self.working if figure.value is None]

    @cached_property
    def units(self) -> list[Change]:
        """Each unit type that the state has or will have, in the world's order."""
        before, kept = troops_of([*self.gone, *self.kept]), troops_of(self.kept)
        after = kept + troops_of(self.new)
        levied = {figure.key: figure.working for figure in self.working}
        listed = [unit["name"] for unit in self.state.world.unit_types_data]
        changes = []
        for name in dict.fromkeys([*listed, *sorted(before)]):
            working = levied.get(f"troops-{name}", "No longer a unit type")
            if kept[name]:
                working += f"; and {kept[name]:,} in kept regiments"
            if before[name] or after[name]:
                changes.append(Change(label_of(name), before[name], after[name], working))
        return changes

    @property
    def total(self) -> Change:
        before = sum(unit.before for unit in self.units)
        return Change("Troops", before, sum(unit.after for unit in self.units))


@dataclass(frozen=True)
class Plan:
    title: str
    states: list[StatePlan]

    @property
    def gone(self) -> list[Regiment]:
        return [regiment for part in self.states for regiment in part.gone]

    @property
    def kept(self) -> list[Regiment]:
        return [regiment for part in self.states for regiment in part.kept]

    @property
    def new(self) -> list[forces.Regiment]:
        return [regiment for part in self.states for regiment in part.new]

    @property
    def fingerprint(self) -> str:
        """It differs as soon as anything that would be made or lost does."""
        facts = (
            [(part.state.pk, part.state.alert, part.alert) for part in self.states],
            [(regiment.pk, regiment.plain()) for regiment in self.gone],
            [(regiment.pk, regiment.troops) for regiment in self.kept],
            self.new,
        )
        return hashlib.sha256(msgspec.json.encode(facts, order="deterministic")).hexdigest()


def plan_raising(world: World, only: State | None = None) -> Plan:
    """For one state, or all. Kept regiments stand on top of the levy, which stays whole."""
    states = [state for state in world.states.all() if only is None or state == only]
    source = world.plain()
    raised = raise_armies(source, [state.number for state in states], world.modifiers)
    standing = defaultdict(list)
    regiments = Regiment.objects.filter(state__in=states, retired=False)
    for regiment in regiments.select_related("state"):
        standing[regiment.state_id].append(regiment)
    parts = []
    for state in states:
        kept = [each for each in standing[state.pk] if each.pinned or each.in_battle]
        levy = (each for each in raised.regiments if each.state == state.number)
        parts.append(
            StatePlan(
                state=state,
                alert=raised.alerts[state.number],
                working=raised.workings[state.number],
                gone=[each for each in standing[state.pk] if each not in kept],
                kept=kept,
                new=list(fall_in(source, levy, [each.plain() for each in kept])),
            )
        )
    return Plan(f"the army of {only}" if only else "the armies of all states", parts)
