"""The GM's rulings as sentences."""

from rules.board import square_name
from rules.engine.changes import RULING, line_of
from rules.engine.ground import block_name
from rules.engine.mentions import joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.tome.battle.events import rulings
from rules.tome.battle.mentions import Names
from rules.tome.battle.state import Status
from rules.words import counted

_LEFT = {
    Status.BROKEN: "broke",
    Status.DESTROYED: "perished",
    Status.FLED: "fled the field",
    Status.WITHDRAWN: "withdrew",
}


def describe_ruling(names: Names, event: Event) -> Line | None:
    match event:
        case rulings.Arrived():
            return _arrived(names, event)
        case rulings.UnitChanged():
            return line_of(names.unit(event.unit), event.changes)
        case rulings.ArmyChanged():
            return line_of(names.army(event.army), event.changes)
        case rulings.GroundChanged():
            return line_of(f"the ground at {block_name(event.block)}", event.changes)
        case rulings.UnitShifted():
            way = f" moved from {square_name(event.origin)} to {square_name(event.square)}."
            lock = "It is locked in melee there." if event.locks else ""
            return Line((RULING, names.unit(event.unit), way), lock)
        case rulings.UnitRemoved():
            fate = f" {_LEFT.get(event.status, 'left')} at {square_name(event.square)}."
            return Line((RULING, names.unit(event.unit), fate), f"HP {event.before} → {event.hp}")
        case rulings.UnitRestored():
            place = f" returned to the field at {square_name(event.square)}."
            working = f"It was {event.was.capitalize()}. HP {event.before} → {event.hp}"
            return Line((RULING, names.unit(event.unit), place), working)
        case rulings.Rallied():
            working = f"{counted(len(event.units), 'unit')} came back under control."
            return Line((RULING, names.army(event.army), " rallied."), working)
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
