"""The GM's rulings as sentences."""

from rules.board import square_name
from rules.engine.changes import RULING, line_of
from rules.engine.forces import side_name
from rules.engine.ground import block_name
from rules.engine.mentions import joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.swrpg.battle.mentions import Names
from rules.swrpg.battle.rulings import facts
from rules.swrpg.battle.state import NOWHERE, State, Status
from rules.words import counted, listed

_FATES = {
    Status.WITHDRAWN: "withdrew",
    Status.BROKEN: "Broke and fled",
    Status.SURRENDERED: "Broke and surrendered",
    Status.DESTROYED: "was destroyed, and its survivors fled",
    Status.CAPTURED: "was destroyed, and its survivors were captured",
}


def describe(state: State, event: Event) -> Line | None:
    names = Names(state)
    match event:
        case facts.Arrived():
            return _arrived(names, event)
        case facts.UnitChanged():
            return line_of(names.unit(event.unit), event.changes)
        case facts.CommanderFell():
            who = f"{event.name} fell while leading " if event.name else "death took the leader of "
            return Line((RULING, who, names.unit(event.unit), "."))
        case facts.UnitShifted():
            way = f" moved from {names.cell(event.start)} to {names.cell(event.end)}."
            return Line((RULING, names.unit(event.unit), way))
        case facts.UnitRemoved():
            fate = f" {_FATES[event.status]}."
            return Line((RULING, names.unit(event.unit), fate), f"Losses {event.losses}")
        case facts.UnitRestored():
            place = "" if event.cell == NOWHERE else f" at {names.cell(event.cell)}"
            morale = "" if event.morale is None else f", Morale {event.morale}"
            parts = RULING, names.unit(event.unit), f" returned to the battle{place}."
            return Line(parts, f"It was {event.was.capitalize()}. Losses {event.losses}{morale}")
    return _describe_field(state, event)


def _describe_field(state: State, event: Event) -> Line | None:
    names = Names(state)
    match event:
        case facts.ArmyWithdrew():
            working = f"{counted(len(event.units), 'unit')} left the battle."
            return Line((RULING, names.army(event.army), " withdrew."), working)
        case facts.RollDropped():
            return Line(("The Attack by ", names.unit(event.attacker), " came to nothing."))
        case facts.GroundChanged():
            return line_of(f"the ground at {block_name(event.block)}", event.changes)
        case facts.ObjectivesChanged():
            before, after = (listed(map(square_name, s)) for s in (event.before, event.after))
            return Line(
                (RULING, f"the objectives changed: {before or 'none'} → {after or 'none'}.")
            )
        case facts.SideChanged():
            return line_of(side_name(state, event.side), event.changes)
    return None


def _arrived(names: Names, event: facts.Arrived) -> Line:
    units = joined(names.unit(unit.id) for unit in event.units)
    verb = " came out of hiding for " if event.revealed else " arrived to reinforce "
    placed = (unit for unit in event.units if unit.cell != NOWHERE)
    places = ", ".join(f"{unit.mark} at {names.cell(unit.cell)}" for unit in placed)
    return Line((RULING, *units, verb, names.army(event.army), "."), places)
