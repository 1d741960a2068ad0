"""R13-R19: what steps cost, and where a unit can go."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush

from msgspec import Struct

from rules.board import square_name
from rules.engine.play import IllegalOrder, refuse
from rules.tome.battle.occupancy import crowding, friends_in, holds_enemy, in_contact, why_no_room
from rules.tome.battle.orders import CHARGES, RUSHES, Deed
from rules.tome.battle.state import NOWHERE, State, Unit


class Route(Struct, frozen=True):
    """A move that a unit can afford."""

    entered: tuple[int, ...]
    end: int  # The cell that it stands in afterwards.
    toward: int = NOWHERE  # The cell that it pays toward with what is left.
    paid: int = 0
    owed: int = 0

    @property
    def cells(self) -> tuple[int, ...]:
        return (*self.entered, self.toward) if self.owed else self.entered

    @property
    def goal(self) -> int:
        return self.toward if self.owed else self.end


def steps_from(
    state: State, unit: Unit, cell: int, *, rushing: bool = False
) -> Iterator[tuple[int, int]]:
    """Each cell that the unit could enter from this one, and its cost (R14)."""
    occupants = state.occupants
    leaving = friends_in(state, unit, cell) > 0
    for to, cost in state.ground.steps[cell].items():
        if not occupants[to]:
            yield to, cost + leaving
        elif not why_no_room(state, unit, to, rushing=rushing):
            entering = friends_in(state, unit, to) > 0
            yield to, cost + leaving + entering + (rushing and holds_enemy(state, unit.side, to))


def banked_for(unit: Unit, cell: int, to: int) -> int:
    """R15: what the unit has already paid for this step."""
    return unit.bank if to == unit.bank_cell and cell == unit.cell else 0


def routes(state: State, unit: Unit, tactic: Deed) -> dict[int, Route]:
    """The best route to, or toward, each cell that this tactic offers."""
    charging, rushing = tactic in CHARGES, tactic in RUSHES
    points, side = unit.stats.move + charging, unit.side
    found: dict[int, Route] = {}
    spent_on = {unit.cell: 0}
    frontier: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, unit.cell, ())]
    while frontier:
        spent, _, cell, entered = heappop(frontier)
        stopped = bool(entered) and in_contact(state, side, cell)
        if spent > spent_on[cell] or (stopped and not rushing):
            continue
        for to, cost in steps_from(state, unit, cell, rushing=rushing):
            rush = rushing and holds_enemy(state, side, to)
            if (stopped and not rush) or to == unit.cell:
                continue
            due = spent + max(0, cost - banked_for(unit, cell, to))
            if due > points:
                owed = due - points
                better = to not in found or owed < found[to].owed
                if better and (entered or not charging):
                    found[to] = Route(entered, cell, to, cost - owed, owed)
            elif due < spent_on.get(to, points + 1):
                spent_on[to] = due
                found[to] = Route((*entered, to), to)
                if due < points and not rush:
                    heappush(frontier, (due, len(spent_on), to, (*entered, to)))
    if rushing:
        return {to: route for to, route in found.items() if holds_enemy(state, side, to)}
    return found


def ways_in(
    state: State, unit: Unit, points: int, enemies: Iterable[Unit]
) -> dict[int, tuple[int, tuple[int, ...]]]:
    """The cost and path of each move that ends in contact. These are all the enemies in reach.

    They are among the `routes`, but this finds them several times as quickly.
    """
    ground, occupants = state.ground, state.occupants
    contact: set[int] = set()
    for enemy in enemies:
        contact.update(ground.grid.neighbours[enemy.cell])
    found: dict[int, tuple[int, tuple[int, ...]]] = {}
    spent_on = {unit.cell: 0}
    frontier: list[tuple[int, int, tuple[int, ...]]] = [(0, unit.cell, ())]
    while frontier:
        spent, cell, path = heappop(frontier)
        steps, banked = ground.steps[cell], NOWHERE if path else unit.bank_cell
        leaving = bool(occupants[cell]) and friends_in(state, unit, cell) > 0
        # Its last point is of use only for the step into contact.
        for to in contact.intersection(steps) if path and points - spent == 1 else steps:
            extra = crowding(state, unit, to) if occupants[to] else 0
            if extra is None:
                continue
            cost = steps[to] + leaving + extra
            due = spent + (max(0, cost - unit.bank) if to == banked else cost)
            if due < spent_on.get(to, points + 1):
                spent_on[to] = due
                if to in contact:
                    found[to] = due, (*path, to)
                elif due < points:
                    heappush(frontier, (due, to, (*path, to)))
    return found


def afford(state: State, unit: Unit, cells: Sequence[int], points: int) -> tuple[Route, int]:
    """How far these points go along an open path, and how many of them are left."""
    cell = unit.cell
    for count, to in enumerate(cells):
        cost = state.ground.steps[cell][to] + (friends_in(state, unit, cell) > 0)
        if state.occupants[to]:
            cost += holds_enemy(state, unit.side, to) + (friends_in(state, unit, to) > 0)
        due = max(0, cost - banked_for(unit, cell, to)) if unit.bank else cost
        if due > points:
            entered, owed = tuple(cells[:count]), due - points
            return (
                Route(entered, cell, to, cost - owed, owed) if points else Route(entered, cell)
            ), 0
        cell, points = to, points - due
    return Route(tuple(cells), cell), points


def checked_route(state: State, unit: Unit, tactic: Deed, cells: Sequence[int]) -> Route:
    """The route along a path that a player gave, or `IllegalOrder`."""
    if not cells:
        raise IllegalOrder(f"A {tactic.label} needs a square to go to.")
    if len({unit.cell, *cells}) <= len(cells):
        raise IllegalOrder("A path cannot cross itself.")
    rushing = tactic in RUSHES
    if rushing and not holds_enemy(state, unit.side, cells[-1]):
        raise IllegalOrder("A Rush must end in an enemy's square.")
    cell = unit.cell
    for to in cells:
        refuse(_why_no_step(state, unit, cell, to, rush=rushing and to == cells[-1]))
        cell = to
    route, _ = afford(state, unit, cells, unit.stats.move + (tactic in CHARGES))
    if route.goal != cells[-1]:
        raise IllegalOrder(f"{unit.name} cannot get as far as {_name(state, cells[-1])} this turn.")
    if tactic in CHARGES and not route.entered:
        raise IllegalOrder("A Charge must enter at least one square.")
    return route


def _why_no_step(state: State, unit: Unit, cell: int, to: int, *, rush: bool) -> str:
    if to not in state.ground.steps[cell]:
        if to in state.ground.grid.neighbours[cell]:
            return f"The climb from {_name(state, cell)} to {_name(state, to)} is too steep."
        return f"{_name(state, to)} is not next to {_name(state, cell)}."
    if cell != unit.cell and not rush and in_contact(state, unit.side, cell):
        return f"{unit.name} must stop at {_name(state, cell)}, next to the enemy."
    return why_no_room(state, unit, to, rushing=rush) if state.occupants[to] else ""


def _name(state: State, cell: int) -> str:
    return square_name(state.board.square(cell))
