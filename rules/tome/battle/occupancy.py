"""R16, R17, R20: who stands in and next to a square, and whether there is room in it."""

from collections.abc import Callable
from operator import itemgetter

from rules.tome.battle.state import ACTIVE, State, Unit

MOST_IN_A_SQUARE = 2  # R16, of one side.


def in_contact(state: State, side: int, cell: int) -> bool:
    """R17: a controlled enemy is next to this cell."""
    occupants = state.occupants
    for neighbour in state.ground.grid.neighbours[cell]:
        for other in occupants[neighbour]:
            if other.side != side and other.status is ACTIVE:
                return True
    return False


def gap_to(state: State, enemies: list[Unit]) -> Callable[[int], int]:
    """A measure of the steps from a cell to the nearest of these enemies."""
    if not enemies:
        return lambda _: len(state.board.terrain)
    distances = state.ground.grid.distances
    # The first is repeated because `itemgetter` gives a tuple only for two or more.
    to_enemies = itemgetter(enemies[0].cell, *[enemy.cell for enemy in enemies])
    return lambda cell: min(to_enemies(distances(cell)))


def holds_enemy(state: State, side: int, cell: int) -> bool:
    here = state.occupants[cell]
    return bool(here) and any(other.side != side for other in here)


def is_locked(state: State, unit: Unit) -> bool:
    """R20."""
    return len(state.occupants[unit.cell]) > 1 and holds_enemy(state, unit.side, unit.cell)


def friends_in(state: State, unit: Unit, cell: int) -> int:
    friends = 0
    for other in state.occupants[cell]:
        friends += other.side == unit.side and other is not unit
    return friends


def why_no_room(state: State, unit: Unit, cell: int, *, rushing: bool = False) -> str:
    others = [other for other in state.occupants[cell] if other is not unit]
    if not others:
        return ""
    if unit.stats.gargantuan or any(other.stats.gargantuan for other in others):
        return "A Gargantuan creature never shares a square."
    friends = friends_in(state, unit, cell)
    if friends < len(others) and not rushing:
        return "Only a Rush can enter an enemy's square."
    if friends >= MOST_IN_A_SQUARE:
        return "A square holds at most two units of one side."
    return ""


def crowding(state: State, unit: Unit, cell: int) -> int | None:
    """R14, R16: what those in another cell add to a plain step into it. None if they bar it."""
    here = state.occupants[cell]
    if len(here) >= MOST_IN_A_SQUARE:
        return None
    for other in here:
        if other.side != unit.side or other.stats.gargantuan or unit.stats.gargantuan:
            return None
    return len(here)
