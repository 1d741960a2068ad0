"""The base, the data cache and the convoy (E28, A2, A3)."""

from collections.abc import Iterator

from rules.battletech.battle.combat import is_immobile
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios import events
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import LOST, NOWHERE, Mode, Target, Unit
from rules.battletech.ground import ground_of
from rules.engine.scene import Marker


def objectives(state: State, side: int) -> list[Target]:
    """What a side may make for, beside the enemy's units."""
    mission = state.mission
    if is_loose(state):
        return [Target(cell=mission.cache)]
    standing = (cell for cell in mission.base if state.buildings.get(cell))
    return [Target(cell=cell) for cell in standing if side == mission.attacker]


def is_loose(state: State) -> bool:
    return state.mission.carrier is None and state.mission.cache != NOWHERE


def markers(state: State) -> tuple[Marker, ...]:
    if (board := state.board) is None:
        return ()
    return tuple(
        Marker(name=name, army=army, square=board.square(cell), icon=icon)
        for name, army, cell, icon in _marked(state)
        if cell != NOWHERE
    )


def _marked(state: State) -> Iterator[tuple[str, int | None, int, str]]:
    mission = state.mission
    for target in objectives(state, mission.attacker):
        if is_loose(state):
            yield "The data cache", None, target.cell, "cache"
        else:
            yield f"The base, CF {state.buildings[target.cell]}", None, target.cell, "raid"
    if mission.carrier is not None:
        carrier = state.unit[mission.carrier]
        yield f"The data cache, with {carrier.name}", carrier.army, carrier.cell, "cache"
    for number, cell in enumerate(mission.markers, 1):
        yield f"Marker {number}", None, cell, "objective"


def tell_casts(referee: Referee) -> None:
    for cast in referee.state.mission.casts:
        referee.record(events.Briefed(cast))


def note_attack(referee: Referee, unit: Unit) -> None:
    """A unit that attacks has not spent its whole turn on the cache."""
    if unit.id in (beside := referee.state.mission.beside):
        referee.record(events.CacheWatched(tuple(each for each in beside if each != unit.id)))


def end_turn(referee: Referee) -> None:
    if referee.state.mission.scenario is Scenario.EXTRACTION:
        _drop_cache(referee)
        _pick_up_cache(referee)
        watch_cache(referee)


def watch_cache(referee: Referee) -> None:
    """Note who begins the coming turn beside it."""
    state = referee.state
    if (beside := tuple(unit.id for unit in _within_reach(state))) != state.mission.beside:
        referee.record(events.CacheWatched(beside))


def _drop_cache(referee: Referee) -> None:
    mission = referee.state.mission
    if mission.carrier is None:
        return
    carrier = referee.state.unit[mission.carrier]
    if carrier.status in LOST or (carrier.status is ACTIVE and is_immobile(carrier)):
        cell = mission.cache if carrier.cell == NOWHERE else carrier.cell
        referee.record(events.CacheDropped(carrier.id, cell))


def _pick_up_cache(referee: Referee) -> None:
    state = referee.state
    ready = [
        unit
        for unit in _within_reach(state)
        if unit.id in state.mission.beside and unit.movement.mode is Mode.STAND
    ]
    if len({unit.side for unit in ready}) > 1:
        referee.record(events.CacheContested())
    elif ready:
        referee.record(events.CacheTaken(ready[0].id))


def _within_reach(state: State) -> list[Unit]:
    if state.board is None or not is_loose(state):
        return []
    ground = ground_of(state.board)
    return [
        unit
        for unit in state.units
        if unit.status is ACTIVE
        and not is_immobile(unit)
        and ground.distance(unit.cell, state.mission.cache) <= 1
    ]
