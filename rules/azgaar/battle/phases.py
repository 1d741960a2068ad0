"""What each side does next. In every type of battle, the first rule that holds decides."""

from rules.azgaar.battle.luck import Luck
from rules.azgaar.battle.state import State
from rules.azgaar.battle.strength import odds, troops_of
from rules.azgaar.battle.tables import BattleType, Phase, Phases, Role
from rules.azgaar.forces import Arm

_MELEE = (Phase.MELEE, Phase.MELEE)


def next_phases(state: State, battle_type: BattleType, luck: Luck) -> Phases:
    return _CHOOSERS[battle_type](state, len(state.fought) - state.type_set_after, luck)


def _ratio(state: State) -> float:
    return odds(state.attackers.power, state.defenders.power)


def _retreat(state: State) -> Phases | None:
    """A retreat is final, unless the GM rallies the side."""
    match state.phases:
        case Phase.RETREAT, Phase.RETREAT:
            return state.phases
        case Phase.RETREAT, _:
            return Phase.RETREAT, Phase.PURSUE
        case _, Phase.RETREAT:
            return Phase.PURSUE, Phase.RETREAT
    return None


def _rout(state: State, luck: Luck) -> Phases | None:
    if retreat := _retreat(state):
        return retreat
    if luck.chance(1 - state.attackers.morale / 25):
        return Phase.RETREAT, Phase.PURSUE
    if luck.chance(1 - state.defenders.morale / 25):
        return Phase.PURSUE, Phase.RETREAT
    return None


def _field(state: State, rounds: int, luck: Luck) -> Phases:
    if rout := _rout(state, luck):
        return rout
    if state.phases == (Phase.SKIRMISH, Phase.SKIRMISH):
        ranged = sum(troops_of(state, role, Arm.RANGED) for role in Role)
        everyone = max(state.attackers.strength + state.defenders.strength, 1)
        if luck.chance(ranged / everyone) or luck.chance(0.8 - rounds / 10):
            return state.phases
    return _MELEE


def _naval(state: State, rounds: int, luck: Luck) -> Phases:
    was, ratio = state.attackers.phase, _ratio(state)
    if was is Phase.BOARDING:
        return Phase.BOARDING, Phase.BOARDING
    if was is Phase.WITHDRAWAL:
        return Phase.WITHDRAWAL, Phase.CHASE
    if was is Phase.CHASE:
        return Phase.CHASE, Phase.WITHDRAWAL
    if ratio < 0.5 or (luck.chance(state.attackers.strain) and ratio < 1):
        return Phase.WITHDRAWAL, Phase.CHASE
    if ratio > 2 or (luck.chance(state.defenders.strain) and ratio > 1):
        return Phase.CHASE, Phase.WITHDRAWAL
    if luck.chance(rounds / 10 - 0.1):
        return Phase.BOARDING, Phase.BOARDING
    return Phase.SHELLING, Phase.SHELLING


def _siege(state: State, rounds: int, luck: Luck) -> Phases:
    was, ratio = state.attackers.phase, _ratio(state)
    if was in {Phase.RETREAT, Phase.LOOTING}:
        return state.phases
    if luck.chance(1 - state.attackers.morale / 30) and ratio < 1:
        return Phase.RETREAT, Phase.PURSUE
    if luck.chance(1 - state.defenders.morale / 15):
        return Phase.LOOTING, Phase.SURRENDERING
    if luck.chance((ratio - 1) / 2):
        return Phase.STORMING, Phase.DEFENSE
    if was is Phase.STORMING:
        return Phase.BLOCKADE, Phase.SHELTERING
    return _investment(state, rounds, luck)


def _investment(state: State, rounds: int, luck: Luck) -> Phases:
    """A round of a siege in which nobody storms the walls."""
    outside, inside = (troops_of(state, role, Arm.MACHINERY) for role in Role)
    attackers = Phase.BOMBARDMENT if rounds and outside and luck.chance(0.9) else Phase.BLOCKADE
    defenders = Phase.BOMBARDMENT if inside and luck.chance(0.9) else Phase.SHELTERING
    tempted = rounds and state.defenders.phase is not Phase.SORTIE and inside < outside
    if tempted and luck.chance(0.25) and luck.chance(state.defenders.morale / 70):
        defenders = Phase.SORTIE
    return attackers, defenders


def _ambush(state: State, rounds: int, luck: Luck) -> Phases:
    sprung = state.defenders.phase is Phase.SURPRISE and not _retreat(state)
    if sprung and luck.chance(1 - _ratio(state) * rounds / 5):
        return Phase.SHOCK, Phase.SURPRISE
    return _rout(state, luck) or _MELEE


def _landing(state: State, rounds: int, luck: Luck) -> Phases:
    match state.phases:
        case _, Phase.WAITING:
            return Phase.FLEE, Phase.WAITING
        case (_, Phase.PURSUE) | (Phase.FLEE, _):
            return Phase.FLEE, Phase.PURSUE if luck.chance(0.3) else Phase.WAITING
        case _, Phase.RETREAT:
            return Phase.PURSUE, Phase.RETREAT
        case Phase.LANDING, defenders if rounds:
            return Phase.MELEE if luck.chance(rounds / 2) else Phase.LANDING, defenders
        case Phase.LANDING, _:
            return Phase.LANDING, Phase.DEFENSE if luck.chance(0.5) else Phase.SHOCK
    if luck.chance(1 - state.attackers.morale / 40):
        return Phase.FLEE, Phase.PURSUE
    if luck.chance(1 - state.defenders.morale / 25):
        return Phase.PURSUE, Phase.RETREAT
    return _MELEE


def _air(state: State, rounds: int, luck: Luck) -> Phases:
    if rout := _rout(state, luck):
        return rout
    if state.attackers.phase is Phase.MANEUVERING and luck.chance(1 - rounds / 10):
        return Phase.MANEUVERING, Phase.MANEUVERING
    return Phase.DOGFIGHT, Phase.DOGFIGHT


_CHOOSERS = {
    BattleType.FIELD: _field,
    BattleType.NAVAL: _naval,
    BattleType.SIEGE: _siege,
    BattleType.AMBUSH: _ambush,
    BattleType.LANDING: _landing,
    BattleType.AIR: _air,
}
