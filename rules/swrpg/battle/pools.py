"""Section 4.5, steps 2 to 4: the dice for a roll, and the reason for each."""

from collections.abc import Sequence

from rules.engine.play import IllegalOrder
from rules.swrpg.battle.bonuses import Versus, are_close, terms
from rules.swrpg.battle.orders import Extra
from rules.swrpg.battle.state import NOWHERE, State, Unit
from rules.swrpg.dice import DieType, Pool, Reason
from rules.swrpg.effects import Band, Hook
from rules.words import listed
from rules.working import Term, total

MOST_EXTRA = 20  # Of any one die, from the GM.
_GM = "the GM"
_GOOD = DieType.ABILITY, DieType.PROFICIENCY
_BAD = DieType.DIFFICULTY, DieType.CHALLENGE
_BOOST, _SETBACK = DieType.BOOST, DieType.SETBACK

Dealt = tuple[Pool, tuple[Reason, ...]]


def attack_pool(state: State, unit: Unit, versus: Versus, extra: Extra | None = None) -> Dealt:
    target = versus.other
    upgrades = [Term(unit.stats.leadership, "Leadership")]
    upgrades += terms(state, unit, Hook.UPGRADES, versus)
    upgrades += [Term(-n.amount, n.reason) for n in terms(state, unit, Hook.DOWNGRADES, versus)]
    target_upgrades = [Term(target.stats.leadership, "its Leadership")]
    if extra:
        _check(extra)
        upgrades.append(Term(extra.upgrades, _GM))
        target_upgrades.append(Term(extra.target_upgrades, _GM))
    reasons: list[Reason] = []
    ability, proficiency = _graded(reasons, _GOOD, unit.stats.strength, "Strength", upgrades)
    boost = _counted(reasons, _BOOST, _boosts(state, unit, versus))
    difficulty, challenge = _graded(
        reasons, _BAD, target.stats.strength, "The target's Strength", target_upgrades
    )
    setback = _counted(reasons, _SETBACK, _setbacks(state, unit, versus))
    pool = Pool(ability, proficiency, boost, difficulty, challenge, setback)
    for die in DieType if extra else ():
        if count := max(getattr(extra, die), -getattr(pool, die)):
            pool = pool.plus(die, count)
            reasons.append(Reason(die, count, "The GM's ruling"))
    return pool, tuple(reasons)


def quality_pool(quality: int, leadership: int, why: str = "Quality") -> Dealt:
    """For initiative and for a Rally, which nothing opposes."""
    reasons: list[Reason] = []
    pool = Pool(*_graded(reasons, _GOOD, quality, why, [Term(leadership, "Leadership")]))
    return pool, tuple(reasons)


def defense(state: State, unit: Unit, versus: Versus | None = None) -> list[Term]:
    found = [Term(unit.stats.defense, "Defense")]
    if unit.cell != NOWHERE and (cover := state.ground.cover[unit.stats.kind][unit.cell]):
        found.append(Term(cover, f"{state.ground.terrain[unit.cell].capitalize()} cover"))
    found += terms(state, unit, Hook.DEFENSE, versus)
    whole, most = total(found), state.house_rules.most_defense
    if whole > most:
        found.append(Term(most - whole, f"over the limit of {most}"))
    return floored(found) if whole < 0 else found


def floored(sum_: list[Term]) -> list[Term]:
    """With one more term, if it needs one to stay at 0."""
    whole = total(sum_)
    return [*sum_, Term(-whole, "to stay at 0")] if whole < 0 else sum_


def is_flanked(state: State, unit: Unit, target: Unit) -> bool:
    return are_close(state, unit, target) and any(
        are_close(state, ally, target) and not are_close(state, ally, unit)
        for ally in state.fighting(unit.side)
    )


def _boosts(state: State, unit: Unit, versus: Versus) -> list[Term]:
    found = terms(state, unit, Hook.BOOSTS, versus)
    if versus.band is Band.CLOSE:
        found.append(Term(state.house_rules.close_boosts, "Close range"))
        if is_flanked(state, unit, versus.other):
            found.append(Term(state.house_rules.flanking_boosts, "Flanking"))
    if versus.other.exposed:
        found.append(Term(versus.other.exposed, "An ally's advantage"))
    return found


def _setbacks(state: State, unit: Unit, versus: Versus) -> list[Term]:
    found = defense(state, versus.other, Versus(unit, versus.band, versus.tag))
    if versus.band is Band.MEDIUM:
        found.append(Term(state.house_rules.medium_setbacks, "Medium range"))
    elif versus.band is Band.LONG:
        found.append(Term(state.house_rules.long_setbacks, "Long range"))
    if unit.setbacks:
        found.append(Term(unit.setbacks, "Earlier threat"))
    return found + terms(state, unit, Hook.SETBACKS, versus)


def _counted(reasons: list[Reason], die: DieType, changes: Sequence[Term]) -> int:
    """Dice are added before any are taken away, and no more go than there are."""
    count = 0
    for change in changes:
        if change.amount > 0:
            count += change.amount
            reasons.append(Reason(die, change.amount, change.reason))
    for change in changes:
        if change.amount < 0 and (taken := min(count, -change.amount)):
            count -= taken
            reasons.append(Reason(die, -taken, change.reason))
    return count


def _graded(
    reasons: list[Reason], dice: tuple[DieType, DieType], count: int, why: str, changes: list[Term]
) -> tuple[int, int]:
    """So many d8, after the upgrades and then the downgrades: the d8 and the d12 that result."""
    changes = [change for change in changes if change.amount]
    if not changes:
        reasons.append(Reason(dice[0], count, why))
        return count, 0
    ups, downs = [c for c in changes if c.amount > 0], [c for c in changes if c.amount < 0]
    pool = Pool(count).upgraded(total(ups)).downgraded(-total(downs))
    upgraded = f"{why}, upgraded by {listed(up.reason for up in ups)}"
    plain = why if total(ups) <= count else upgraded
    if ups and downs:
        plain = f"{why}, downgraded by {listed(down.reason for down in downs)}"
    both = Reason(dice[0], pool.ability, plain), Reason(dice[1], pool.proficiency, upgraded)
    reasons += [reason for reason in both if reason.count]
    return pool.ability, pool.proficiency


def _check(extra: Extra) -> None:
    if any(abs(getattr(extra, field)) > MOST_EXTRA for field in extra.__struct_fields__):
        raise IllegalOrder(f"The GM can add or take away at most {MOST_EXTRA} of each die.")
