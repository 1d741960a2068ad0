"""Who has won: the last column of B3 to B7, as E26 settles it."""

from collections.abc import Callable
from fractions import Fraction

from rules.battletech.battle.mission import LAST_TURN, Scenario
from rules.battletech.battle.scenarios.edges import depth, home_edge, is_convoy
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import LOST, NOWHERE, Status, Unit
from rules.engine.forces import side_name
from rules.engine.play import Result

TIME_UP = f"after {LAST_TURN} turns"


def verdict(state: State, *, turn_over: bool = True) -> Result | None:
    """The result, if there is one yet. The turn limit counts only once the turn is over."""
    return JUDGES[state.mission.scenario](state, turn_over and state.turn >= LAST_TURN)


def force(state: State, side: int) -> list[Unit]:
    return [unit for unit in state.units if unit.side == side]


def convoy(state: State) -> list[Unit]:
    return [unit for unit in state.units if is_convoy(state, unit)]


def count(units: list[Unit], *statuses: Status) -> int:
    return sum(unit.status in statuses for unit in units)


def half_of(units: list[Unit]) -> int:
    return (len(units) + 1) // 2


def tons_lost(state: State, side: int) -> tuple[int, int]:
    """Destroyed or withdrawn, and in all."""
    units = force(state, side)
    lost = sum(unit.sheet.tons for unit in units if unit.status is not ACTIVE)
    return lost, sum(unit.sheet.tons for unit in units)


def _won(state: State, side: int, how: str) -> Result:
    return Result(side, f"{side_name(state, side)} {how}.")


def _alone(state: State) -> Result | None:
    sides = {unit.side for unit in state.units if unit.status is ACTIVE}
    if len(sides) > 1:
        return None
    if sides:
        return _won(state, sides.pop(), "held the field")
    return Result(None, "Neither side was left to hold the field.")


def _pitched_battle(state: State, time_up: bool) -> Result | None:
    if (result := _alone(state)) or not time_up:
        return result
    tons = {side: tons_lost(state, side) for side in state.sides}
    shares = {side: Fraction(*lost) for side, lost in tons.items()}
    better, worse = sorted(shares, key=shares.__getitem__)
    if shares[better] == shares[worse]:
        return Result(None, f"Both sides had lost the same share of their tonnage {TIME_UP}.")
    figures = " against ".join("{} of {} tons".format(*tons[side]) for side in (better, worse))
    return _won(state, better, f"had lost the smaller share {TIME_UP}: {figures}")


def _base_raid(state: State, time_up: bool) -> Result | None:
    mission = state.mission
    if mission.base and not any(state.buildings.get(cell) for cell in mission.base):
        return _won(state, mission.attacker, "brought down both buildings of the base")
    if (result := _alone(state)) or not time_up:
        return result
    return _won(state, mission.defender, f"still held the base {TIME_UP}")


def _extraction(state: State, time_up: bool) -> Result | None:
    if state.mission.carrier is not None:
        carrier = state.unit[state.mission.carrier]
        if is_home(state, carrier):
            return _won(state, carrier.side, "brought the data cache home")
    if (result := _alone(state)) or not time_up:
        return result
    return Result(None, f"Nobody had brought the data cache home {TIME_UP}.")


def is_home(state: State, carrier: Unit) -> bool:
    if carrier.status is not ACTIVE:
        return carrier.status not in LOST
    if state.board is None or carrier.cell == NOWHERE:
        return False
    return depth(state.board, home_edge(state, carrier.side), carrier.cell) == 0


def _escort(state: State, time_up: bool) -> Result | None:
    mission, transports = state.mission, convoy(state)
    most = len(transports) // 2 + 1
    if (through := count(transports, Status.ESCAPED)) >= most:
        return _won(state, mission.defender, f"got {through} transports through")
    if (lost := count(transports, *LOST)) >= most:
        return _won(state, mission.attacker, f"destroyed {lost} transports")
    if result := _alone(state):
        return result
    if time_up or (transports and not count(transports, ACTIVE)):
        return _won(state, mission.attacker, "kept the convoy from getting through")
    return None


def _breakthrough(state: State, time_up: bool) -> Result | None:
    mission = state.mission
    trapped = force(state, mission.attacker)
    if (through := count(trapped, Status.ESCAPED)) >= half_of(trapped):
        return _won(state, mission.attacker, f"broke through with {through} of {len(trapped)}")
    if count(trapped, ACTIVE) and not state.fighting(mission.defender):
        return _won(state, mission.attacker, "left nobody to bar the way")
    defenders = force(state, mission.defender)
    if count(defenders, *LOST) == len(defenders):
        return _won(state, mission.attacker, "destroyed every defender")
    if time_up or not count(trapped, ACTIVE):
        return _won(state, mission.defender, "held the line")
    return None


JUDGES: dict[Scenario, Callable[[State, bool], Result | None]] = {
    Scenario.PITCHED_BATTLE: _pitched_battle,
    Scenario.BASE_RAID: _base_raid,
    Scenario.EXTRACTION: _extraction,
    Scenario.ESCORT: _escort,
    Scenario.BREAKTHROUGH: _breakthrough,
}
