"""R19-R30: whom a unit can fight or shoot, and for how much."""

from collections.abc import Iterable
from operator import attrgetter

from rules.tome.battle.occupancy import friends_in, holds_enemy, in_contact
from rules.tome.battle.orders import CHARGES, MOVES, RUSHES, STANCES, Deed
from rules.tome.battle.state import ACTIVE, NOWHERE, Stance, State, Unit
from rules.tome.stats import Ranged
from rules.working import Term, total

HERO_SCALE = 10  # T36, T41: hit points to one unit HP.
_WEAKEST = attrgetter("hp", "id")
_FORTIFIED = Stance.FORTIFY  # An enum's attributes are slow.


def melee_targets(state: State, unit: Unit, cell: int) -> tuple[list[Unit], bool]:
    """Whom the unit could fight from this cell, the default first, and whether it must (R24)."""
    occupants, side = state.occupants, unit.side
    for other in occupants[cell]:
        if other.side != side:
            return by_default(foe for foe in occupants[cell] if foe.side != side), True
    near = [
        other
        for neighbour in state.ground.grid.neighbours[cell]
        for other in occupants[neighbour]
        if other.side != side
    ]
    if len(near) < 2:
        return near, bool(near) and near[0].status is ACTIVE
    controlled = [other for other in near if other.status is ACTIVE]
    return by_default(controlled or near), bool(controlled)


def by_default(targets: Iterable[Unit]) -> list[Unit]:
    """R23: the lowest HP, then the lowest id."""
    return sorted(targets, key=_WEAKEST)


def why_no_shooting(state: State, unit: Unit, tactic: Deed, cell: int) -> str:
    """Why the unit cannot shoot from this cell after this tactic (T57, R20, R28)."""
    ranged = unit.stats.ranged
    if ranged is None:
        return f"{unit.name} cannot shoot without a ranged weapon."
    if tactic in CHARGES or tactic in RUSHES:
        return "A unit cannot shoot after a Charge or a Rush."
    is_set = tactic in STANCES or (unit.stance is not None and tactic not in MOVES)
    if ranged.needs_set and not is_set:
        return f"{unit.name} must be Set to shoot."
    if holds_enemy(state, unit.side, cell):
        return "A unit that is locked in melee cannot shoot."
    if in_contact(state, unit.side, cell):
        return "A unit cannot shoot while it is next to the enemy."
    return ""


def why_no_shot(state: State, unit: Unit, cell: int, at: int) -> str:
    """Why a unit that can shoot from one cell cannot hit another (R12, R29, R30)."""
    ranged, distance = unit.stats.ranged, state.ground.grid.distances(cell)[at]
    if ranged is None or distance > reach_of(ranged):
        return "The target is out of range."
    if at == cell or friends_in(state, unit, at):
        return "A unit cannot shoot into a square that holds a friend."
    if not state.ground.in_sight(cell, at):
        return "The target is out of sight."
    return ""


def reach_of(ranged: Ranged) -> int:
    return min(ranged.max_range, ranged.damage * ranged.increment)


def shot_targets(state: State, unit: Unit, tactic: Deed, cell: int) -> list[Unit]:
    """Whom the unit could shoot from this cell after this tactic, the default first."""
    ranged = unit.stats.ranged
    if ranged is None or why_no_shooting(state, unit, tactic, cell):
        return []
    distances, reach = state.ground.grid.distances(cell), reach_of(ranged)
    return by_default(
        other
        for other in state.units
        if other.side != unit.side
        and other.cell != NOWHERE
        and distances[other.cell] <= reach
        and not why_no_shot(state, unit, cell, other.cell)
    )


def cover_of(state: State, unit: Unit, cell: int, stance: Stance | None) -> int:
    """R26, H5: the DR that the ground gives."""
    if state.house_rules.cover_without_fortify or stance is _FORTIFIED:
        return state.ground.terrain[cell].cover
    return 0


def least_damage(state: State) -> int:
    """R27, H4."""
    return int(state.house_rules.minimum_damage)


def after_dr(state: State, terms: list[Term], target: Unit) -> tuple[Term, ...]:
    """R27: a hit's terms, less the target's DR. They add up to what it loses."""
    if target.stats.dr:
        terms.append(Term(-target.stats.dr, "DR"))
    if cover := cover_of(state, target, target.cell, target.stance):
        terms.append(Term(-cover, "cover DR"))
    if (short := least_damage(state) - total(terms)) > 0:
        terms.append(Term(short, f"to the minimum of {least_damage(state)}"))
    return tuple(terms)


def bonus_of(state: State, tactic: Deed, stance: Stance | None, *, rushed_in: bool) -> str:
    """What gives +1 in an exchange that a unit starts, if anything does (R19, R25, H6)."""
    if tactic in CHARGES:
        return "Charge"
    if rushed_in and not state.house_rules.no_rush_bonus:
        return "Rush"
    return stance.capitalize() if stance else ""


def strike_back_bonus(state: State, unit: Unit) -> str:
    """H3."""
    return unit.stance.capitalize() if unit.stance and state.house_rules.set_strikes_back else ""


def melee_terms(unit: Unit, bonus: str) -> list[Term]:
    damage = Term(unit.stats.damage, "Damage")
    return [damage, Term(1, bonus)] if bonus else [damage]


def shot_terms(unit: Unit, distance: int) -> list[Term]:
    """T55, R12."""
    ranged = unit.stats.ranged
    assert ranged, "Only a unit with a ranged weapon gets as far as a shot."
    damage, falloff = Term(ranged.damage, "Ranged"), (distance - 1) // ranged.increment
    return [damage, Term(-falloff, "range")] if falloff else [damage]


def stance_at(state: State, cell: int) -> Deed:
    """T27, T28: Fortify where there is cover, and Set where there is none."""
    return Deed.FORTIFY if state.ground.terrain[cell].cover else Deed.SET
