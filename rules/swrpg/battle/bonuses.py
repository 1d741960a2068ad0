"""Section 5: which effects hold for a unit just now. All that talents do comes through here."""

from collections.abc import Sequence

from msgspec import Struct

from rules.swrpg.battle.kit import Bonus, Power
from rules.swrpg.battle.state import ACTIVE, NOWHERE, State, Unit
from rules.swrpg.effects import DUG_IN, Band, Duration, Hook, Recipients
from rules.working import Term

# What protects a unit depends on its own square, wherever its attacker stands.
_PROTECTIVE = frozenset({Hook.DEFENSE, Hook.ARMOR, Hook.MORALE_TAKEN, Hook.NO_MORALE, Hook.IMMUNE})
_NAME_A_TAG = frozenset({Hook.IMMUNE, Hook.ATTACK_TAG})
_NO_AMOUNT = _NAME_A_TAG | {Hook.NO_MORALE, Hook.NOTE}
_CLOSE = Band.CLOSE


class Versus(Struct, frozen=True):
    """An Attack, as one of its two units sees it."""

    other: Unit
    band: Band | None  # None with no board.
    tag: str = ""


def bonuses(state: State, unit: Unit, hook: Hook, versus: Versus | None = None) -> Sequence[Bonus]:
    """Those that hold, and are the largest of their stack."""
    found = state.kits[unit.id].own.get(hook, ())
    for bonus in unit.bonuses:
        if bonus.effect.hook is hook:
            found += (bonus,)
    for bonus in state.auras.get(hook, ()):
        if _receives(state, unit, bonus):
            found += (bonus,)
    if not found:
        return found
    holding = [bonus for bonus in found if _holds(state, unit, bonus, versus)]
    if len(holding) < 2 or hook in _NO_AMOUNT:
        return holding
    largest: dict[str, Bonus] = {}
    for bonus in holding:
        if bonus.key not in largest or abs(bonus.amount) > abs(largest[bonus.key].amount):
            largest[bonus.key] = bonus
    return list(largest.values())


def amount(state: State, unit: Unit, hook: Hook, versus: Versus | None = None) -> int:
    found = bonuses(state, unit, hook, versus)
    return sum(bonus.amount for bonus in found) if found else 0


def terms(state: State, unit: Unit, hook: Hook, versus: Versus | None = None) -> list[Term]:
    found = bonuses(state, unit, hook, versus)
    return [Term(bonus.amount, bonus.source) for bonus in found] if found else []


def is_dug_in(unit: Unit) -> bool:
    """By its own work. An ally's cover is not passed on (S20)."""
    return any(bonus.key == DUG_IN for bonus in unit.bonuses)


def are_close(state: State, unit: Unit, other: Unit) -> bool:
    """With no board, a unit is Close only to itself."""
    if NOWHERE in (unit.cell, other.cell):
        return unit is other
    return state.ground.band(unit.cell, other.cell) is _CLOSE


def grants(state: State, power: Power) -> tuple[tuple[int, Bonus], ...]:
    """Who would gain what, if the power were used now. Nobody gains what it has already."""
    return tuple(
        (unit.id, bonus)
        for bonus in power.bonuses
        for unit in state.units
        if _receives(state, unit, bonus) and not any(_covers(had, bonus) for had in unit.bonuses)
    )


def _covers(had: Bonus, bonus: Bonus) -> bool:
    if (had.effect, had.key, had.amount) != (bonus.effect, bonus.key, bonus.amount):
        return False
    tied_to_owner = bonus.effect.owner_dug_in or bonus.effect.duration is Duration.UNTIL_NEXT_TURN
    return had.owner == bonus.owner or not tied_to_owner


def _receives(state: State, unit: Unit, bonus: Bonus) -> bool:
    owner, effect = state.unit[bonus.owner], bonus.effect
    if owner.side != unit.side or owner.status is not ACTIVE or unit.status is not ACTIVE:
        return False
    if effect.recipient_kind not in (None, unit.stats.kind):
        return False
    if effect.recipients is Recipients.SELF:
        return owner is unit
    return are_close(state, owner, unit)


def _holds(state: State, unit: Unit, bonus: Bonus, versus: Versus | None) -> bool:
    effect = bonus.effect
    if effect.owner_dug_in and not is_dug_in(state.unit[bonus.owner]):
        return False
    if effect.terrain:
        either = (unit, versus.other) if versus and effect.hook not in _PROTECTIVE else (unit,)
        terrain = state.ground.terrain
        if not any(u.cell != NOWHERE and terrain[u.cell] in effect.terrain for u in either):
            return False
    needs_tag = "" if effect.hook in _NAME_A_TAG else effect.tag
    if versus is None:
        return not (effect.target_kind or effect.bands or needs_tag)
    return (
        effect.target_kind in (None, versus.other.stats.kind)
        and (not effect.bands or versus.band in effect.bands)
        and (not needs_tag or same_tag(needs_tag, versus.tag))
    )


def same_tag(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()
