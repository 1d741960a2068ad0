"""The GM's controls between rounds, and the forms for them."""

from collections.abc import Iterator, Sequence

import msgspec

from rules.azgaar.battle.course import array, named
from rules.azgaar.battle.events import DieRolled, Intervened, Joined, Renamed
from rules.azgaar.battle.luck import Luck
from rules.azgaar.battle.orders import CallOff, ChangeType, Join, Rename, RollAgain, SetPhase
from rules.azgaar.battle.phases import next_phases
from rules.azgaar.battle.result import ending
from rules.azgaar.battle.setup import check_units, unit_of
from rules.azgaar.battle.state import LONGEST_NAME, Army, State
from rules.azgaar.battle.strength import weigh
from rules.azgaar.battle.tables import BattleType, Role, first_phases, label, phases_of
from rules.board import Square
from rules.engine.limits import MOST_ARMIES
from rules.engine.play import Event, IllegalOrder, Order, Tool
from rules.engine.setup import ArmySetup, UnitSetup
from rules.questions import Answers, Choice, Kind, Question
from rules.refusal import Refusal

# For each tool: its ruling, and the fields that its form does not ask for.
_TOOLS: dict[str, tuple[type[Order], Answers]] = {
    "roll": (RollAgain, {}),
    **{f"phase-{role}": (SetPhase, {"role": role}) for role in Role},
    "type": (ChangeType, {}),
    "rename": (Rename, {}),
    "end": (CallOff, {}),
}


def rule(state: State, battle_type: BattleType, order: Order, luck: Luck) -> Iterator[Event]:
    match order:
        case RollAgain(role):
            for each in [role] if role else Role:
                yield DieRolled(each, luck.die(each, but_not=state.sides[each].die))
            if not role:
                yield from array(state, next_phases(state, battle_type, luck))
        case SetPhase():
            yield from _set_phase(state, battle_type, order)
        case ChangeType(to):
            yield named(state, to, luck)
            yield from array(state, first_phases(to))
        case Rename(name):
            yield Renamed(_checked_name(name.strip()))
        case CallOff():
            yield ending(state)
        case _:
            raise IllegalOrder("That order has no place in this battle now.")


def _set_phase(state: State, battle_type: BattleType, order: SetPhase) -> Iterator[Event]:
    if order.phase not in phases_of(battle_type, order.role):
        raise IllegalOrder(f"The {order.role} have no {label(order.phase)} phase in this battle.")
    attackers, defenders = (
        order.phase if role is order.role else state.sides[role].phase for role in Role
    )
    return array(state, (attackers, defenders), ruled=True)


def _checked_name(name: str) -> str:
    if not 0 < len(name) <= LONGEST_NAME or "\0" in name:
        raise IllegalOrder(f"A battle's name has from 1 to {LONGEST_NAME} characters of text.")
    return name


def join(state: State, order: Join) -> Iterator[Event]:
    """Newcomers add to their side's power, and share its morale as it stands."""
    role = next((army.role for army in state.armies if army.id == order.army), None)
    if not role or not order.units:
        raise IllegalOrder("Choose an army in this battle, and a regiment to join it.")
    try:
        units = [unit_of(order.army, unit) for unit in order.units]
        check_units(state.field, state.units + units)
    except Refusal as refusal:
        raise IllegalOrder(str(refusal)) from refusal
    for unit in units:
        yield Joined(role, unit)
    if state.type:
        yield weigh(state, role)


def intervene(state: State, army: ArmySetup) -> Iterator[Event]:
    role = next((role for role in Role if state.sides[role].number == army.side), None)
    if not role:
        raise IllegalOrder("Choose the attackers or the defenders.")
    if any(each.id == army.id for each in state.armies):
        raise IllegalOrder(f"{army.name} is already in the battle.")
    if len(state.armies) >= MOST_ARMIES:
        raise IllegalOrder(f"A battle holds at most {MOST_ARMIES} armies.")
    yield Intervened(Army(army.id, army.name, army.colour, role))
    yield from join(state, Join(army.id, army.units))


def reinforce(state: State, army: int, units: Sequence[UnitSetup], near: Square | None) -> Order:
    return Join(army, tuple(units))


def tools(state: State) -> list[Tool]:
    if not state.type or state.result:
        return []
    roles = tuple(Choice(role.value, role.capitalize()) for role in Role)
    types = tuple(Choice(each.value, each.capitalize()) for each in BattleType)
    whose = Question("role", "Side", Kind.ONE_OF, choices=roles, optional=True, blank_label="Both")
    to = Question("to", "Type", Kind.ONE_OF, default=state.type.value, choices=types)
    name = Question("name", "Name", Kind.TEXT, default=state.name, maximum=LONGEST_NAME)
    return [
        Tool("roll", "Roll again", "Rolling both dice also chooses the phases again.", (whose,)),
        *(_phase_tool(state, state.type, role) for role in Role),
        Tool("type", "Change the type", "The battle takes its first phases and its name.", (to,)),
        Tool("rename", "Rename the battle", "Nothing else changes.", (name,)),
        Tool("end", "End the battle", "The result is judged as things stand.", ()),
    ]


def _phase_tool(state: State, battle_type: BattleType, role: Role) -> Tool:
    phases = phases_of(battle_type, role)
    choices = tuple(Choice(phase.value, label(phase).capitalize()) for phase in phases)
    now = state.sides[role].phase.value
    question = Question("phase", "Phase", Kind.ONE_OF, default=now, choices=choices)
    return Tool(f"phase-{role}", f"Set the {role}’ phase", "The next round uses it.", (question,))


def ruling(state: State, tool: str, answers: Answers) -> Order:
    if tool not in _TOOLS:
        raise IllegalOrder("This battle has no such tool.")
    kind, given = _TOOLS[tool]
    try:
        return msgspec.convert({**answers, **given}, kind)
    except msgspec.ValidationError as error:
        raise IllegalOrder(f"That ruling could not be read: {error}.") from error
