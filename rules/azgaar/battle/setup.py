"""From a world's regiments to a battle's first state."""

import math
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from rules.azgaar.battle.luck import FACES
from rules.azgaar.battle.state import (
    FULL_MORALE,
    LONGEST_NAME,
    Army,
    Battlefield,
    Side,
    State,
    Unit,
)
from rules.azgaar.battle.tables import Role
from rules.azgaar.forces import Regiment
from rules.engine import limits
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.refusal import Refusal


class _Profile(Struct, frozen=True):
    troops: dict[str, int]
    naval: bool = False
    supply: int = 0


def enlist(
    unit: int, regiment: Regiment, field: tuple[float, float], distance_scale: float
) -> UnitSetup:
    """A regiment as it comes to a battle at this point of the map."""
    supply = math.floor(math.dist((regiment.base_x, regiment.base_y), field) * distance_scale)
    profile = msgspec.to_builtins(_Profile(regiment.troops, regiment.naval, supply))
    return UnitSetup(id=unit, name=regiment.name, profile=profile, icon="")


def setup_of(field: Battlefield, armies: Sequence[ArmySetup], defender: int) -> Setup:
    return Setup(
        armies=tuple(armies),
        board=None,
        house_rules={},
        defender=defender,
        particulars=msgspec.to_builtins(field),
    )


def start(setup: Setup) -> State:
    limits.check_size(setup)
    numbers = {army.side for army in setup.armies}
    if len(numbers) != len(Role) or setup.defender not in numbers:
        raise Refusal("A battle of regiments has two sides, and one of them defends.")
    try:
        field = msgspec.convert(setup.particulars, Battlefield)
    except msgspec.ValidationError as error:
        raise Refusal(f"The battlefield is not fully described: {error}.") from error
    armies = []
    sides: dict[Role, Side] = {}
    for army in setup.armies:
        role = Role.DEFENDERS if army.side == setup.defender else Role.ATTACKERS
        armies.append(Army(army.id, army.name, army.colour, role))
        side = sides.setdefault(role, Side(number=army.side))
        side.units += [unit_of(army.id, unit) for unit in army.units]
    state = State(field=field, armies=tuple(armies), sides=sides)
    check(state)
    return state


def unit_of(army: int, unit: UnitSetup) -> Unit:
    try:
        profile = msgspec.convert(unit.profile, _Profile)
    except msgspec.ValidationError as error:
        raise Refusal(f"{unit.name} is not a regiment: {error}.") from error
    return Unit(
        id=unit.id,
        army=army,
        name=unit.name,
        icon=unit.icon,
        naval=profile.naval,
        supply=profile.supply,
        troops=dict(profile.troops),
        survivors=dict(profile.troops),
    )


def check(state: State) -> None:
    figures = [state.field.population_rate, *(each.power for each in state.field.unit_types)]
    if not all(0 <= figure < math.inf for figure in figures):
        raise Refusal("The population rate and each unit type's power must be 0 or more.")
    for role in Role:
        side = state.sides.get(role)
        if not side or not side.units:
            raise Refusal(f"The {role} have no regiment.")
        armies = {army.id for army in state.armies if army.role is role}
        if any(unit.army not in armies for unit in side.units):
            raise Refusal(f"A regiment of the {role} belongs to none of their armies.")
        finite = all(0 <= figure < math.inf for figure in (side.power, side.strain))
        if not (finite and 1 <= side.die <= FACES and 0 <= side.morale <= FULL_MORALE):
            raise Refusal(f"The die, morale or power of the {role} is out of range.")
    if state.attackers.number == state.defenders.number:
        raise Refusal("The attackers and the defenders are the same side.")
    if not 0 <= state.type_set_after <= len(state.fought):
        raise Refusal("The battle's type was set in a round that was never fought.")
    if len(state.name) > LONGEST_NAME:
        raise Refusal(f"A battle's name has at most {LONGEST_NAME} characters.")
    check_units(state.field, state.units)


def check_units(field: Battlefield, units: Sequence[Unit]) -> None:
    limits.check_unit_count(len(units))
    types, seen = field.types_by_name, set()
    for unit in units:
        if unit.id in seen:
            raise Refusal(f"{unit.name} is already in the battle.")
        seen.add(unit.id)
        if unknown := [name for name in unit.troops if name not in types]:
            raise Refusal(f"{unit.name} has {unknown[0]}, which is not a unit type of this world.")
        counted = unit.survivors.keys() == unit.troops.keys() and all(
            0 <= unit.survivors[name] <= count for name, count in unit.troops.items()
        )
        if not counted or unit.supply < 0:
            raise Refusal(f"The troops or the supply distance of {unit.name} make no sense.")
        if not unit.full_strength:
            raise Refusal(f"{unit.name} has no troops.")
