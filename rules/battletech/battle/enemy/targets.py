"""A2: from a roll on the target table to one target."""

from collections.abc import Callable, Sequence

from rules.battletech.battle import combat, scenarios
from rules.battletech.battle.enemy.events import Targeted
from rules.battletech.battle.enemy.rolls import roll_off, roll_target
from rules.battletech.battle.enemy.survey import distance_to
from rules.battletech.battle.enemy.tables import Pick
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios.edges import is_convoy
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target, Unit
from rules.words import counted
from rules.working import total


def candidates(state: State, unit: Unit) -> list[Target]:
    foes = [Target(foe.id) for foe in state.opponents(unit.side)]
    return foes + scenarios.objectives(state, unit.side)


def is_cache(state: State, target: Target | None) -> bool:
    return state.mission.carrier is None and target == Target(cell=state.mission.cache)


def pick_target(referee: Referee, unit: Unit) -> Target | None:
    """Roll, settle any tie and record the choice. None if there is nothing left to pick."""
    state = referee.state
    if not (targets := candidates(state, unit)):
        return None
    tied, why = _meant(state, unit, roll_target(referee, unit).pick, targets)
    if len(tied) > 1 and (carrier := Target(state.mission.carrier)) in tied:
        tied, why = [carrier], f"{why}, and it has the data cache"
    target = roll_off(referee, unit, tied)
    referee.record(Targeted(unit.id, target, why, is_cache(state, target)))
    return target


def _meant(state: State, unit: Unit, pick: Pick, targets: list[Target]) -> tuple[list[Target], str]:
    if pick is Pick.EASIEST:
        tied, least = _least(targets, lambda target: _modifier(state, unit, target))
        return tied, f"the lowest target modifier, {least:+}"
    if pick is Pick.SAME and unit.target in targets:
        return [unit.target], "its target last turn"
    if pick is Pick.LAST_MOVED:
        for mover in reversed(state.moved):
            if Target(mover) in targets:
                return [Target(mover)], "the last to move"
    tied, least = _least(targets, lambda target: distance_to(state, unit, target))
    return tied, f"the nearest, {counted(least, 'hex', 'hexes')} away"


def _least(targets: Sequence[Target], measure: Callable[[Target], int]) -> tuple[list[Target], int]:
    measures = {target: measure(target) for target in targets}
    least = min(measures.values())
    return [target for target in targets if measures[target] == least], least


def _modifier(state: State, unit: Unit, target: Target) -> int:
    if target.unit is None:
        return 0 if is_cache(state, target) else total(combat.target_terms(None, 0))
    foe = state.unit[target.unit]
    if state.mission.scenario is Scenario.ESCORT and is_convoy(state, foe):
        return 0
    terms = combat.target_terms(foe, distance_to(state, unit, target))
    return total(terms) + state.ground.woods[foe.cell]
