"""What the mission makes worth attacking, and who goes for the cache."""

from rules.battletech.battle import combat, scenarios
from rules.battletech.battle.enemy.attacks import is_lifting, victims
from rules.battletech.battle.enemy.survey import distance_to
from rules.battletech.battle.mission import LAST_TURN, Scenario
from rules.battletech.battle.scenarios.edges import is_convoy
from rules.battletech.battle.scenarios.sites import drive_costs
from rules.battletech.battle.scenarios.stakes import is_loose
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target, Unit

OBJECTIVE = 2.5  # What a point of damage is worth when it wins the mission.
BEATEN = 0.6  # And when its target is already leaving.
SAFE = 12  # Hexes from every foe, at which a transport can afford to wait.
PACE = 0.6  # The share of its MP that is left after turning and traffic.


def priority(state: State, target: Target) -> float:
    """The worth of a point of damage to it. A battered unit is nearer to falling."""
    if target.unit is None:
        return OBJECTIVE
    foe = state.unit[target.unit]
    if foe.id == state.mission.carrier:
        return OBJECTIVE
    if state.mission.scenario is Scenario.ESCORT and is_convoy(state, foe):
        return OBJECTIVE
    if scenarios.is_withdrawing(state, foe):
        return BEATEN
    return 1 + foe.damage.points / foe.sheet.toughness


def priorities(state: State, unit: Unit) -> dict[Target, float]:
    return {target: priority(state, target) for target in victims(state, unit)}


def fetches_cache(state: State, unit: Unit) -> bool:
    """Whoever of its side would get there first goes, and the rest fight."""
    if not is_loose(state):
        return False
    cache = Target(cell=state.mission.cache)
    runners = [
        each
        for each in state.fighting(unit.side)
        if combat.can_act(each) and not scenarios.is_withdrawing(state, each)
    ]

    def turns(each: Unit) -> float:
        return max(0, distance_to(state, each, cache) - 1) / (combat.walk_mp(each) or 0.1)

    return min(runners, key=turns, default=None) is unit


def waits_for_escorts(state: State, unit: Unit) -> bool:
    """A convoy outruns its escorts and dies alone, so it lets them fight while there is time."""
    if state.mission.scenario is not Scenario.ESCORT or not is_convoy(state, unit):
        return False
    if all(each.sheet.vehicle for each in state.fighting(unit.side)):
        return False
    foes = [Target(foe.id) for foe in state.opponents(unit.side)]
    spare = (LAST_TURN - state.turn) * combat.run_mp(unit) * PACE
    in_time = drive_costs(state.ground.board)[unit.cell] < spare
    return in_time and all(distance_to(state, unit, foe) > SAFE for foe in foes)


def holds_fire(state: State, unit: Unit) -> bool:
    """It would lose the cache by attacking, and no foe is there to deny it anyway."""
    if not is_lifting(state, unit) or not fetches_cache(state, unit):
        return False
    return not any(is_lifting(state, foe) for foe in state.opponents(unit.side))
