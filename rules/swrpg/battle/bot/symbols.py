"""When the bot spends a roll's symbols in other than the default way."""

from rules.swrpg.battle.orders import Spend, Twist
from rules.swrpg.battle.spending import restorable
from rules.swrpg.battle.state import Roll, State, Unit

SHAKY = 3  # With so little Morale left, a unit is about to Break.


def spend(state: State, roll: Roll) -> Spend:
    rules, unit, target = state.house_rules, state.unit[roll.attacker], state.unit[roll.target]
    restore, boosts, setbacks = None, 0, 0
    if roll.advantage > 0:
        fear = roll.advantage * rules.advantage_morale + rules.hit_morale * (roll.successes > 0)
        if target.morale is None:
            boosts = (roll.advantage - restorable(state, roll)) // rules.boost_advantage
        elif fear >= target.morale:
            restore = 0
    elif unit.morale is not None and unit.morale + roll.advantage * rules.threat_morale < SHAKY:
        setbacks = -roll.advantage // rules.setback_threat
    if not (roll.triumphs or roll.despairs):
        return Spend(restore, boosts, setbacks)
    worst = _ranked(target, rules.triumph_losses, rules.triumph_morale)[-1:] * roll.triumphs
    mildest = _ranked(unit, rules.despair_losses, rules.despair_morale)[:1] * roll.despairs
    return Spend(restore, boosts, setbacks, triumphs=worst, despairs=mildest)


def _ranked(unit: Unit, losses: int, fear: int) -> tuple[Twist, ...]:
    """The two ways to harm a unit. The one that takes more of what it has left is last."""
    if unit.morale is None:
        return (Twist.LOSSES,)
    if fear * (unit.stats.loss_threshold + 1 - unit.losses) > losses * unit.morale:
        return Twist.LOSSES, Twist.MORALE
    return Twist.MORALE, Twist.LOSSES
