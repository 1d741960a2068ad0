"""The GM's rulings as sentences."""

from rules.engine.play import Event
from rules.engine.scene import Line
from rules.tome.battle.events import rulings
from rules.tome.battle.mentions import Names, joined

RULING = "By the GM's ruling, "


def describe_ruling(names: Names, event: Event) -> Line | None:
    match event:
        case rulings.Arrived():
            return _arrived(names, event)
        case rulings.MoraleRose():
            rise = "became" if event.before is None else f"rose from {event.before} to"
            parts = ("The morale of ", names.army(event.army), f" {rise} {event.morale}.")
            return Line(parts, event.working)
    return None


def _arrived(names: Names, event: rulings.Arrived) -> Line:
    units = joined(names.unit(unit.id) for unit in event.units)
    verb = " came out of hiding for " if event.revealed else " arrived to reinforce "
    places = ", ".join(f"{unit.mark} at {names.cell(unit.cell)}" for unit in event.units)
    return Line((RULING, *units, verb, names.army(event.army), "."), places)
