"""A side's aim, and how it is getting on, each in a sentence."""

from rules.battletech.battle.mission import LAST_TURN, Scenario
from rules.battletech.battle.scenarios.edges import home_edge
from rules.battletech.battle.scenarios.sites import BASE_CF
from rules.battletech.battle.scenarios.victory import convoy, count, force, half_of, tons_lost
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import LOST, NOWHERE, Status

# The attacker's, and the defender's.
AIMS = {
    Scenario.PITCHED_BATTLE: ("Drive the enemy from the field.",) * 2,
    Scenario.BASE_RAID: (
        "Bring down both buildings of the base.",
        "Keep at least one building of the base standing.",
    ),
    Scenario.EXTRACTION: (
        "Pick up the data cache, and carry it to the west edge.",
        "Pick up the data cache, and carry it to the east edge.",
    ),
    Scenario.ESCORT: (
        "Destroy three transports before they leave by the south edge.",
        "Get three transports off the south edge.",
    ),
    Scenario.BREAKTHROUGH: (
        "Get half of the force off the north edge.",
        "Stop half of the enemy from leaving by the north edge.",
    ),
}


def aim(state: State, side: int) -> str:
    mission = state.mission
    task = AIMS[mission.scenario][side != mission.attacker]
    home = home_edge(state, side)
    return f"{mission.scenario.label}, {LAST_TURN} turns. {task} Home is {home}."


def progress(state: State, side: int) -> str:
    mission = state.mission
    match mission.scenario:
        case Scenario.PITCHED_BATTLE:
            return "Lost or withdrawn: {} of {} tons.".format(*tons_lost(state, side))
        case Scenario.BASE_RAID:
            return _base(state)
        case Scenario.EXTRACTION:
            return _cache(state)
        case Scenario.ESCORT:
            transports = convoy(state)
            through, lost = count(transports, Status.ESCAPED), count(transports, *LOST)
            return f"Of {len(transports)} transports, {through} through and {lost} destroyed."
        case Scenario.BREAKTHROUGH:
            trapped = force(state, mission.attacker)
            return f"Through: {count(trapped, Status.ESCAPED)} of the {half_of(trapped)} needed."


def _base(state: State) -> str:
    if not state.mission.base:
        return "The base: CF {} and CF {}, on the table.".format(*BASE_CF)
    left = (state.buildings.get(cell) for cell in state.mission.base)
    return f"The base: {' and '.join(f'CF {cf}' if cf else 'rubble' for cf in left)}."


def _cache(state: State) -> str:
    mission, board = state.mission, state.board
    if mission.carrier is not None:
        return f"{state.unit[mission.carrier].name} has the cache."
    if board and mission.cache != NOWHERE:
        return f"The cache lies at {board.name_of(board.square(mission.cache))}."
    return "Nobody has the cache."
