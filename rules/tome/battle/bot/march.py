"""How a unit closes with the enemy without yet fighting."""

from collections.abc import Mapping
from random import Random

from rules.tome.battle.bot.weighing import dealt
from rules.tome.battle.ground import MARCH_HORIZON
from rules.tome.battle.movement import banked_for, crowding, friends_in, in_contact
from rules.tome.battle.state import State, Unit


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
    ground, occupants, side = state.ground, state.occupants, unit.side
    remaining, width = _costs_to(state, unit, goal), ground.grid.width
    cell, path = unit.cell, list[int]()
    # In the approach the horse keeps pace with the foot.
    points = unit.stats.move if state.turn else 1
    while points > 0 and cell in remaining:
        here, leaving = remaining[cell], friends_in(state, unit, cell) > 0
        steps = []
        for to, cost in ground.steps[cell].items():
            if remaining.get(to, here) >= here:
                continue
            extra = crowding(state, unit, to) if occupants[to] else 0
            if extra is not None:
                due = max(0, cost + leaving + extra - banked_for(unit, cell, to))
                # Keeping to its file keeps the army in line.
                badness = (
                    remaining[to] + due + extra + (rng.random() + bool((to - cell) % width)) / 2
                )
                steps.append((badness - detour * ground.terrain[to].cover, to, due))
        for _, to, due in sorted(steps):
            if due > points or gap > len(path) + 2 or not in_contact(state, side, to):
                break
            if to == unit.bank_cell:
                return path  # It has declined that fight. Paying toward another would never end.
        else:
            break
        path.append(to)
        cell, points = to, points - due
    return path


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
