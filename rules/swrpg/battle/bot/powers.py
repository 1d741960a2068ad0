"""What it is worth to activate a talent: how much better its recipients would fight."""

from rules.swrpg.battle.bonuses import grants
from rules.swrpg.battle.bot.fighters import fighter_of, frailty
from rules.swrpg.battle.bot.outlook import Outlook
from rules.swrpg.battle.kit import Bonus, Power
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import Duration, Hook

# The turns that a bonus can be expected to serve.
_TURNS = {Duration.UNTIL_NEXT_TURN: 1, Duration.UNTIL_MOVED: 2}
_LONG = 3
_MOBILITY = frozenset({Hook.MOVE, Hook.FREE_MOVE, Hook.MOVE_AFTER_HIT, Hook.CARRY})
_STEP = 0.02  # The worth of a point of mobility, which no duel shows.


def power_worth(
    state: State, unit: Unit, outlook: Outlook, power: Power, care: float, *, then_acts: bool
) -> float:
    """`then_acts` says whether the unit would still have its action afterwards."""
    given: dict[int, tuple[Bonus, ...]] = {}
    for recipient, bonus in grants(state, power):
        given[recipient] = (*given.get(recipient, ()), bonus)
    worth = 0.0
    for recipient, gained in given.items():
        ally = state.unit[recipient]
        view = outlook if ally is unit else Outlook(state, ally)
        shot, risk = view.here(view.fighter)
        new_shot, new_risk = view.here(fighter_of(state, ally, ally.bonuses + gained))
        turns = max(_TURNS.get(bonus.effect.duration, _LONG) for bonus in gained)
        uses = turns - (ally is unit and not then_acts)
        steps = sum(bonus.amount for bonus in gained if bonus.effect.hook in _MOBILITY)
        worth += uses * (new_shot - shot + _STEP * steps)
        worth += turns * care * frailty(ally) * (risk - new_risk)
    return worth
