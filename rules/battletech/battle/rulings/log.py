"""The GM's rulings as sentences."""

from rules.battletech.battle.combat.wording import mention
from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.rulings import facts
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import NOWHERE, Status
from rules.engine.changes import RULING, Change, line_of, spelt_out
from rules.engine.ground import block_name
from rules.engine.mentions import Names, joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.words import counted

_FATES = {
    Status.WITHDRAWN: "withdrew",
    Status.ESCAPED: "got through by the edge that its mission asks for",
    Status.ABANDONED: "was abandoned",
    Status.DESTROYED: "was destroyed",
}


def describe(state: State, event: Event) -> Line | None:
    match event:
        case facts.UnitRestored(after=unit):
            back = f" returned to the battle{_at(state, unit.cell)}."
            return Line((RULING, mention(state, unit.id), back), spelt_out(event.changes))
        case facts.UnitChanged():
            return line_of(mention(state, event.after.id), event.changes)
        case facts.UnitShifted():
            return line_of(mention(state, event.unit), event.changes)
        case facts.UnitRemoved():
            return Line((RULING, mention(state, event.unit), f" {_FATES[event.status]}."))
        case facts.Arrived():
            return _arrived(state, event)
        case facts.AttacksDropped(target=target):
            on = () if target is None else (" on ", mention(state, target))
            return Line(("The attack by ", mention(state, event.unit), *on, " came to nothing."))
    return _describe_field(state, event)


def _describe_field(state: State, event: Event) -> Line | None:
    match event:
        case facts.ArmyWithdrew():
            working = f"{counted(len(event.units), 'unit')} left the battle."
            return Line((RULING, Names(state).army(event.army), " withdrew."), working)
        case facts.GroundChanged():
            return line_of(f"the ground at {block_name(event.block, state.board)}", event.changes)
        case facts.BuildingChanged():
            after = str(event.after or "0, and it fell to rubble")
            change = Change("CF", str(event.before), after)
            return line_of(building_name(state, event.cell), [change])
        case facts.CachePlaced(carrier=int(carrier)):
            return Line((RULING, mention(state, carrier), " was given the data cache."))
        case facts.CachePlaced():
            return Line((RULING, f"the data cache was put down{_at(state, event.cell)}."))
    return None


def building_name(state: State, cell: int) -> str:
    return f"the building{_at(state, cell)}" if state.board else f"building {cell + 1}"


def _arrived(state: State, event: facts.Arrived) -> Line:
    units = joined(mention(state, unit.id) for unit in event.units)
    verb = " came out of hiding for " if event.revealed else " arrived to reinforce "
    placed = (unit for unit in event.units if unit.cell != NOWHERE)
    places = ", ".join(unit.mark + _at(state, unit.cell) for unit in placed)
    return Line((RULING, *units, verb, Names(state).army(event.army), "."), places)


def _at(state: State, cell: int) -> str:
    return "" if cell == NOWHERE else f" at {hex_name(state, cell)}"
