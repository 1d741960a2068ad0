"""A side's power, and the morale that it starts with."""

from statistics import fmean

from rules.azgaar.battle.events import Contribution, MoraleSet, PowerWeighed
from rules.azgaar.battle.state import FULL_MORALE, State
from rules.azgaar.battle.tables import EFFECTS, Role
from rules.azgaar.forces import Arm
from rules.azgaar.numbers import clamp

_OVERWHELMING = 1000  # Stands for any odds against no power at all.


def odds(power: float, against: float) -> float:
    """One power over another. Two sides with none are even."""
    if not against:
        return _OVERWHELMING if power else 1
    return min(power / against, _OVERWHELMING)


def weigh(state: State, role: Role) -> PowerWeighed:
    side, types = state.sides[role], state.field.types_by_name
    factors = EFFECTS[side.phase].factors
    terms = tuple(
        Contribution(name, count, types[name].power, factors[types[name].arm])
        for name, count in side.survivors.items()
        if count
    )
    divisor = max(state.field.population_rate / 10, 10)
    power = sum(term.troops * term.power * term.factor for term in terms) / divisor
    return PowerWeighed(role, power, terms, divisor)


def opening_morale(state: State, role: Role) -> MoraleSet:
    side, enemy = state.sides[role], state.sides[role.enemy]
    for_odds = clamp(110 - 10 * odds(enemy.power, side.power) ** 1.5, 50, FULL_MORALE)
    for_supply = min(fmean(unit.supply for unit in side.units) / 50, 15)
    return MoraleSet(role, for_odds - for_supply, for_odds, for_supply)


def troops_of(state: State, role: Role, arm: Arm) -> int:
    types = state.field.types_by_name
    return sum(n for name, n in state.sides[role].survivors.items() if types[name].arm is arm)
