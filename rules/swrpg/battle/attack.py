"""Section 4.5: whom a unit can attack, the roll, and the Losses that a hit causes."""

from rules.dice import Dice
from rules.engine.play import refuse
from rules.swrpg.battle.bonuses import Versus, amount, bonuses, same_tag, terms
from rules.swrpg.battle.ground import BANDS
from rules.swrpg.battle.lookup import find_active
from rules.swrpg.battle.orders import Attack
from rules.swrpg.battle.pools import attack_pool, floored
from rules.swrpg.battle.state import Roll, State, Unit
from rules.swrpg.dice import symbols_of, throw
from rules.swrpg.effects import Band, Hook
from rules.working import Term, total

_SHORT, _MEDIUM, _LONG = map(BANDS.index, (Band.SHORT, Band.MEDIUM, Band.LONG))


def against(state: State, unit: Unit, target: Unit, tag: str = "") -> Versus:
    return Versus(target, state.ground.band(unit.cell, target.cell) if state.board else None, tag)


def reach(state: State, unit: Unit, versus: Versus | None = None) -> Band:
    """The furthest band that it can attack."""
    usual = _MEDIUM if unit.stats.armament >= state.house_rules.medium_armament else _SHORT
    return BANDS[min(max(0, usual + amount(state, unit, Hook.REACH, versus)), _LONG)]


def tags(state: State, unit: Unit, versus: Versus) -> list[str]:
    """Those that it may give this Attack."""
    found = bonuses(state, unit, Hook.ATTACK_TAG, versus)
    return list(dict.fromkeys(bonus.effect.tag for bonus in found if bonus.effect.tag))


def why_no_attack(state: State, unit: Unit, versus: Versus) -> str:
    target, band, tag = versus.other, versus.band, versus.tag
    if target.side == unit.side:
        return f"{target.name} is on the same side."
    if band and BANDS.index(band) > BANDS.index(most := reach(state, unit, versus)):
        return f"{target.name} is at {band.title()} range, and {unit.name} reaches {most.title()}."
    if not tag:
        return ""
    if tag not in tags(state, unit, versus):
        return f"{unit.name} cannot make that kind of attack."
    immunities = bonuses(state, target, Hook.IMMUNE, Versus(unit, band, tag))
    immune = any(same_tag(bonus.effect.tag, tag) for bonus in immunities)
    return f"{target.name} is immune to {tag} attacks." if immune else ""


def attacks(state: State, unit: Unit) -> list[Versus]:
    """Every Attack that it could make from where it stands. The untagged one is first."""
    found = []
    for target in state.opponents(unit.side):
        plain = against(state, unit, target)
        tagged = [Versus(target, plain.band, tag) for tag in tags(state, unit, plain)]
        found += [versus for versus in (plain, *tagged) if not why_no_attack(state, unit, versus)]
    return found


def checked_attack(state: State, unit: Unit, order: Attack) -> Versus:
    versus = against(state, unit, find_active(state, order.target), order.tag)
    refuse(why_no_attack(state, unit, versus))
    return versus


def roll_attack(state: State, unit: Unit, order: Attack, dice: Dice) -> Roll:
    versus = checked_attack(state, unit, order)
    pool, reasons = attack_pool(state, unit, versus, order.extra)
    thrown = throw(dice, pool, state.round, f"unit {unit.id}", "the Attack")
    symbols = symbols_of(pool, thrown)
    return Roll(
        attacker=unit.id,
        target=order.target,
        band=versus.band,
        tag=order.tag,
        pool=pool,
        reasons=reasons,
        thrown=thrown,
        successes=symbols.net_successes,
        advantage=symbols.net_advantage,
        triumphs=symbols.triumphs,
        despairs=symbols.despairs,
    )


def armor(state: State, unit: Unit, versus: Versus | None = None) -> list[Term]:
    return floored([Term(unit.stats.armor, "Armor"), *terms(state, unit, Hook.ARMOR, versus)])


def hit_losses(state: State, unit: Unit, versus: Versus, successes: int) -> list[Term]:
    """Steps 6 and 7."""
    plates = armor(state, versus.other, Versus(unit, versus.band, versus.tag))
    found = [
        Term(unit.stats.armament, "Armament"),
        Term(successes, "net success" if successes == 1 else "net successes"),
        *[Term(-plate.amount, plate.reason) for plate in plates if plate.amount],
    ]
    left = total(plates)
    for pierce in sorted(terms(state, unit, Hook.PIERCE, versus), key=lambda term: term.amount):
        if ignored := min(left, pierce.amount):
            left -= ignored
            found.append(Term(ignored, pierce.reason))
    return floored(floored(found) + terms(state, unit, Hook.HIT_LOSSES, versus))
