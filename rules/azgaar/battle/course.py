"""The opening and the rounds. Each event must be applied before the next is asked for."""

import math
from collections.abc import Iterator

from rules.azgaar.battle.events import (
    DieRolled,
    Fell,
    PhasesTaken,
    RoundBegan,
    Shaken,
    Struck,
    TypeSet,
)
from rules.azgaar.battle.luck import Luck
from rules.azgaar.battle.phases import next_phases
from rules.azgaar.battle.state import LONGEST_NAME, State, Unit
from rules.azgaar.battle.strength import opening_morale, weigh
from rules.azgaar.battle.tables import EFFECTS, BattleType, Phases, Role, first_phases
from rules.azgaar.forces import Arm
from rules.engine.play import Event

_COVER = {5, 6, 7, 8, 9, 12}  # The biomes of forest and wetland.
_NAMES = {
    BattleType.FIELD: "Battle of {}",
    BattleType.NAVAL: "Naval Battle of {}",
    BattleType.SIEGE: "Siege of {}",
    BattleType.AMBUSH: "{} Ambush",
    BattleType.LANDING: "{} Landing",
    BattleType.AIR: "{} Air Battle",
}


def opening(state: State, luck: Luck) -> Iterator[Event]:
    battle_type = _type_of(state, luck)
    yield named(state, battle_type, luck)
    for role in Role:
        yield DieRolled(role, luck.die(role))
    yield PhasesTaken(first_phases(battle_type))
    yield from array(state, next_phases(state, battle_type, luck))
    for role in Role:
        yield opening_morale(state, role)


def named(state: State, battle_type: BattleType, luck: Luck) -> TypeSet:
    dogfight = battle_type is BattleType.AIR and not luck.chance(0.8, "name")
    pattern = "{} Dogfight" if dogfight else _NAMES[battle_type]
    return TypeSet(battle_type, pattern.format(state.field.place)[:LONGEST_NAME])


def array(state: State, phases: Phases, *, ruled: bool = False) -> Iterator[Event]:
    """Put the sides in these phases, and weigh their power afresh."""
    if phases != state.phases:
        yield PhasesTaken(phases, ruled)
    for role in Role:
        yield weigh(state, role)


def fight_round(state: State, battle_type: BattleType, luck: Luck) -> Iterator[Event]:
    lethality = max(EFFECTS[phase].lethality for phase in state.phases)
    began = RoundBegan(len(state.fought) + 1, state.phases, lethality, luck.draw("toll"))
    yield began
    strikes = {role: _strike(state, role, began.luck * lethality) for role in Role}
    yield from strikes.values()
    for role in Role:
        side, rate = state.sides[role], strikes[role.enemy].rate
        for unit in side.units:
            if deaths := _deaths(unit, rate, luck):
                yield Fell(unit.id, deaths)
        yield Shaken(role, rate, side.morale, max(side.morale - 100 * rate - 1, 0.0))
    yield from array(state, next_phases(state, battle_type, luck))


def _type_of(state: State, luck: Luck) -> BattleType:
    attacker, defender = state.attackers.units[0], state.defenders.units[0]
    if attacker.naval and defender.naval:
        return BattleType.NAVAL
    if _arms(state, attacker) == _arms(state, defender) == {Arm.AVIATION}:
        return BattleType.AIR
    if attacker.naval and _arms(state, attacker) != {Arm.NAVAL}:
        return BattleType.LANDING
    if state.field.fortified and not defender.naval:
        return BattleType.SIEGE
    if luck.chance(0.1, "ambush") and state.field.biome in _COVER:
        return BattleType.AMBUSH
    return BattleType.FIELD


def _arms(state: State, unit: Unit) -> set[Arm]:
    types = state.field.types_by_name
    return {types[name].arm for name, count in unit.troops.items() if count}


def _strike(state: State, role: Role, toll: float) -> Struck:
    side, enemy = state.sides[role], state.sides[role.enemy]
    hit, enemy_hit = (each.power * (each.die / 10 + 0.4) for each in (side, enemy))
    rate = toll * hit / (hit + enemy_hit) if hit else 0.0
    return Struck(role, side.power, side.die, hit, enemy_hit, toll, rate)


def _deaths(unit: Unit, rate: float, luck: Luck) -> dict[str, int]:
    deaths = {}
    for name, count in unit.troops.items():
        part, whole = math.modf(count * rate * (0.8 + luck.draw("losses") * 0.4))
        if fallen := min(int(whole) + luck.chance(part, "losses"), unit.survivors[name]):
            deaths[name] = fallen
    return deaths
