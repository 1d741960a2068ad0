"""How a unit closes with the enemy without yet fighting."""

from collections.abc import Mapping
from random import Random

from rules.tome.battle.bot.weighing import dealt
from rules.tome.battle.ground import MARCH_HORIZON
from rules.tome.battle.movement import banked_for
from rules.tome.battle.occupancy import crowding, friends_in, in_contact
from rules.tome.battle.state import State, Unit

_SHELTER_RANGE = 5  # Foot soldiers look for cover once the enemy is this near.


def objective(state: State, unit: Unit, enemies: list[Unit]) -> int:
    """The cell of the nearest enemy that it can hurt, or else of the nearest."""
    distances, blow = state.ground.grid.distances(unit.cell), unit.stats.damage + 1
    foes = sorted(enemies, key=lambda foe: distances[foe.cell])
    for foe in foes:
        if dealt(state, blow, foe, foe.stance):
            return foe.cell
    return foes[0].cell


def march(state: State, unit: Unit, goal: int, gap: int, detour: float, rng: Random) -> list[int]:
    """This turn's steps on the easiest way to the goal. The last may be only paid toward."""
    if gap > _SHELTER_RANGE or unit.stats.lancer or unit.stats.move > 1:
        detour = 0
    # In the approach the horse keeps pace with the foot.
    points = unit.stats.move if state.turn else min(1, unit.stats.move)
    remaining, cell = _costs_to(state, unit, goal), unit.cell
    path: list[int] = []
    while points > 0:
        for _, to, due in _steps(state, unit, cell, remaining, detour, rng):
            if due > points or gap > len(path) + 2 or not in_contact(state, unit.side, to):
                path.append(to)
                cell, points = to, points - due
                break
            if to == unit.bank_cell:
                return path  # It has declined that fight. Paying toward another would never end.
        else:
            break
    return path


def _steps(
    state: State, unit: Unit, cell: int, remaining: Mapping[int, int], detour: float, rng: Random
) -> list[tuple[float, int, int]]:
    """The badness, cell and cost of each step that brings the goal nearer, the best first."""
    ground, occupants = state.ground, state.occupants
    here, leaving = remaining[cell], friends_in(state, unit, cell) > 0
    steps, width = [], ground.grid.width
    for to, cost in ground.steps[cell].items():
        if to not in remaining or remaining[to] >= here:
            continue
        crowd = crowding(state, unit, to) if occupants[to] else 0
        if crowd is not None:
            due = cost + leaving + crowd
            if to == unit.bank_cell:
                due = max(0, due - banked_for(unit, cell, to))
            # Keeping to its file keeps the army in line.
            drift = (rng.random() + ((to - cell) % width != 0)) / 2
            shelter = detour and detour * ground.terrain[to].cover
            steps.append((remaining[to] + due + crowd + drift - shelter, to, due))
    steps.sort()
    return steps


def _costs_to(state: State, unit: Unit, goal: int) -> Mapping[int, int]:
    """The movement from each cell near the unit to the goal."""
    ground = state.ground
    crow = ground.grid.distances(goal)
    if crow[unit.cell] <= MARCH_HORIZON and unit.cell in (marches := ground.marches(goal)):
        return marches
    # The goal is far off or out of reach, so it goes as the crow flies.
    cells = {unit.cell}
    for _ in range(min(unit.stats.move, MARCH_HORIZON)):
        cells |= {to for cell in cells for to in ground.steps[cell] if crow[to] < crow[cell]}
    return {cell: crow[cell] for cell in cells}
