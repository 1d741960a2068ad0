"""Reading a battle's log: its past states, and its steps as sentences."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Min

from battles.models import Battle
from rules.engine import asides
from rules.engine.codec import replay
from rules.engine.scene import Line

RECENT_STEPS = 25


@dataclass(frozen=True)
class Entry:
    step: int
    lines: list[Line]


def state_after(battle: Battle, step: int) -> Any:
    events = battle.standing_steps().filter(number__lte=step).values_list("events", flat=True)
    return replay(battle.rules, battle.opening, events)


def entries(battle: Battle, state: Any, *, first: int, last: int) -> list[Entry]:
    """These steps in words, oldest first. The state supplies the names."""
    rules, codec = battle.rules, battle.codec
    steps = battle.standing_steps().filter(number__range=(first, last))
    told = []
    for number, events in steps.values_list("number", "events"):
        lines = (asides.describe(rules, state, event) for event in codec.events(events))
        told.append(Entry(number, [line for line in lines if line]))
    return [entry for entry in told if entry.lines]


def recent_entries(battle: Battle, state: Any, last: int) -> list[Entry]:
    return entries(battle, state, first=last - RECENT_STEPS + 1, last=last)[::-1]


def turn_openings(battle: Battle) -> dict[int, int]:
    """For each turn, the step that began it."""
    turns = battle.standing_steps().filter(turn__gt=0).values_list("turn").order_by("turn")
    return dict(turns.annotate(first=Min("number")))
