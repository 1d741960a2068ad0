"""What a blow is worth. One HP of ordinary infantry is about 1."""

from rules.tome.battle.combat import cover_of, strike_back_bonus
from rules.tome.battle.state import Stance, State, Unit

ROUT = 40.0


def dealt(state: State, damage: int, victim: Unit, stance: Stance | None) -> int:
    """R27: what is left of this damage after the DR of a victim in this stance."""
    damage -= victim.stats.dr + cover_of(state, victim, victim.cell, stance)
    return damage if damage > 0 else state.house_rules.minimum_damage


def loss(state: State, victim: Unit, damage: int) -> float:
    """What this damage costs the victim's side. The HP of a hard hitter is dearer."""
    dearness = 0.6 + victim.stats.damage / 5
    if damage < victim.hp:
        # The nearer a blow comes to breaking its target the better, so blows fall together.
        return (damage + damage / victim.hp) * dearness
    return (victim.hp + 2) * dearness + ROUT * _routs(state, victim)


def reply_of(state: State, foe: Unit) -> int:
    """The damage that it strikes back with."""
    return foe.stats.damage + bool(foe.stance and strike_back_bonus(state, foe))


def exchange(state: State, unit: Unit, foe: Unit, given: int, taken: int, care: float) -> float:
    """What an exchange with these losses is worth to the unit that starts it."""
    value = loss(state, foe, given) - care * loss(state, unit, taken)
    # A rout of both sides is only a draw.
    return value - ROUT if taken >= unit.hp and _routs(state, unit) else value


def _routs(state: State, unit: Unit) -> bool:
    army = state.army[unit.army]
    worth = state.house_rules.morale_worth(unit.stats.morale)
    return army.morale is not None and not army.routed and worth >= army.morale
