"""Sections 4.6 and 4.7: what a roll's symbols buy, and what then becomes of both units."""

from collections.abc import Iterator

from rules.engine.play import IllegalOrder
from rules.swrpg.battle.attack import hit_losses
from rules.swrpg.battle.bonuses import Versus, bonuses, terms
from rules.swrpg.battle.events.deeds import Spent
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.events.harm import Hurt, Left, MoraleChanged, Stripped
from rules.swrpg.battle.orders import Spend, Twist
from rules.swrpg.battle.pools import MOST_EXTRA, floored
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import Roll, State, Status, Unit, lasting
from rules.swrpg.effects import Hook
from rules.working import Term, total

LONGEST_NOTE = 300
DEFAULT = Spend()


def rolled(state: State) -> Roll:
    if state.roll is None:
        raise IllegalOrder("There are no symbols to spend.")
    return state.roll


def spend(referee: Referee, order: Spend) -> None:
    """Settle the Attack that was rolled. It needs no board."""
    spent, harm = reckon(referee.state, order)
    referee.record(spent)
    for fact in harm:
        referee.record(fact)
        if isinstance(fact, Left) and fact is harm[-1]:
            referee.test_victory()


def reckon(state: State, order: Spend) -> tuple[Spent, list[Fact]]:
    """What a spend would do, with the units that it removes last. It changes nothing."""
    roll, rules = rolled(state), state.house_rules
    attacker, target = state.unit[roll.attacker], state.unit[roll.target]
    attack, reply = Versus(target, roll.band, roll.tag), Versus(attacker, roll.band, roll.tag)
    spent = _allot(state, roll, order)

    losses = hit_losses(state, attacker, attack, roll.successes) if roll.successes > 0 else []
    fear = _some(rules.hit_morale * (total(losses) > 0), "for the hit")
    fear += _some(spent.pressed * rules.advantage_morale, "for advantage")
    own_losses = _some(spent.losses, "for threat")
    own_fear = _some(spent.shaken * rules.threat_morale, "for threat")
    if triumphs := spent.triumphs:
        losses += _some(triumphs.count(Twist.LOSSES) * rules.triumph_losses, "for Triumph")
        fear += _some(triumphs.count(Twist.MORALE) * rules.triumph_morale, "for Triumph")
    if despairs := spent.despairs:
        own_losses += _some(despairs.count(Twist.LOSSES) * rules.despair_losses, "for Despair")
        own_fear += _some(despairs.count(Twist.MORALE) * rules.despair_morale, "for Despair")

    gain = _some(spent.restored * rules.advantage_morale, "for advantage")
    facts = [
        *_suffer(state, target, reply, losses, fear, [], triumphs, order),
        *_suffer(state, attacker, attack, own_losses, own_fear, gain, despairs, order),
    ]
    return spent, sorted(facts, key=lambda fact: isinstance(fact, Left))


def restorable(state: State, roll: Roll) -> int:
    """The most advantage that the attacker's Morale has room for."""
    unit = state.unit[roll.attacker]
    missing = (unit.stats.morale or 0) - (unit.morale or 0)
    return max(0, min(roll.advantage, -(-missing // state.house_rules.advantage_morale)))


def has_choice(state: State, roll: Roll) -> bool:
    """Whether any spend could differ from the default, if only in a lost unit's fate."""
    rules = state.house_rules
    return bool(
        roll.triumphs
        or roll.despairs
        or roll.advantage >= rules.boost_advantage
        or -roll.advantage >= min(rules.setback_threat, rules.loss_threat)
        or restorable(state, roll)
        or any(isinstance(fact, Left) for fact in reckon(state, DEFAULT)[1])
    )


def _some(amount: int, reason: str) -> list[Term]:
    return [Term(amount, reason)] if amount else []


def _allot(state: State, roll: Roll, order: Spend) -> Spent:
    rules = state.house_rules
    advantage, threat = max(0, roll.advantage), max(0, -roll.advantage)
    if min(order.restore or 0, order.boosts, order.setbacks, order.losses) < 0:
        raise IllegalOrder("Symbols cannot be spent on less than nothing.")
    if (cost := order.boosts * rules.boost_advantage + (order.restore or 0)) > advantage:
        raise IllegalOrder(f"That takes {cost} advantage, and the roll has {advantage}.")
    if (price := order.setbacks * rules.setback_threat + order.losses * rules.loss_threat) > threat:
        raise IllegalOrder(f"That takes {price} threat, and the roll has {threat}.")
    if len(order.triumphs) > roll.triumphs or len(order.despairs) > roll.despairs:
        raise IllegalOrder("The roll does not have so many Triumphs or Despairs.")
    if len(order.note) > LONGEST_NOTE:
        raise IllegalOrder(f"A story note has at most {LONGEST_NOTE} characters.")
    attacker, target = state.unit[roll.attacker], state.unit[roll.target]
    if max(order.boosts, order.setbacks) > MOST_EXTRA:
        raise IllegalOrder(f"One roll buys at most {MOST_EXTRA} dice.")
    advantage -= order.boosts * rules.boost_advantage
    restored = min(restorable(state, roll), advantage if order.restore is None else order.restore)
    triumphs = order.triumphs + (Twist.LOSSES,) * (roll.triumphs - len(order.triumphs))
    despairs = order.despairs + (Twist.LOSSES,) * (roll.despairs - len(order.despairs))
    return Spent(
        attacker=roll.attacker,
        target=roll.target,
        restored=restored,
        pressed=0 if order.waive_advantage or target.morale is None else advantage - restored,
        boosts=order.boosts,
        setbacks=order.setbacks,
        shaken=0 if order.waive_threat or attacker.morale is None else threat - price,
        losses=order.losses,
        triumphs=triumphs,
        despairs=despairs,
        note=order.note.strip() if Twist.STORY in triumphs + despairs else "",
    )


def _suffer(
    state: State,
    unit: Unit,
    versus: Versus,
    losses: list[Term],
    fear: list[Term],
    gain: list[Term],
    twists: tuple[Twist, ...],
    order: Spend,
) -> Iterator[Fact]:
    """All that one roll does to one of its units."""
    dealer, threshold, morale = versus.other, unit.stats.loss_threshold, unit.morale
    after = unit.losses
    if losses:
        after += total(losses)
        yield Hurt(unit.id, dealer.id, tuple(losses), unit.losses, after, threshold)
    if gain and morale is not None:
        before, morale = morale, min(morale + total(gain), unit.stats.morale or 0)
        yield MoraleChanged(unit.id, tuple(gain), before, morale)
    if fear and morale is not None and not bonuses(state, unit, Hook.NO_MORALE, versus):
        dealt = terms(state, dealer, Hook.MORALE_DEALT, Versus(unit, versus.band, versus.tag))
        fear = floored(fear + dealt + terms(state, unit, Hook.MORALE_TAKEN, versus))
        before, morale = morale, max(0, morale - total(fear))
        yield MoraleChanged(unit.id, tuple(fear), before, morale)
    if twists and Twist.STRIP in twists and (kept := lasting(unit.bonuses)) != unit.bonuses:
        names = dict.fromkeys(bonus.source for bonus in unit.bonuses if bonus not in kept)
        yield Stripped(unit.id, tuple(names), kept)
    if after > threshold:
        yield Left(unit.id, Status.CAPTURED if unit.id in order.yielding else Status.DESTROYED)
    elif morale == 0:
        yield Left(unit.id, Status.SURRENDERED if unit.id in order.yielding else Status.BROKEN)
