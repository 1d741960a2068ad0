"""Section 4.4: where a Move can end, what pays for it, and whom it carries."""

from functools import lru_cache

from msgspec import Struct

from rules.board import square_name
from rules.engine.play import IllegalOrder, refuse
from rules.swrpg.battle.bonuses import amount, are_close, bonuses
from rules.swrpg.battle.events.deeds import Carried, Moved
from rules.swrpg.battle.ground import BLOCKED, Ground
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.lookup import find_active, find_cell
from rules.swrpg.battle.orders import Move
from rules.swrpg.battle.state import Go, State, Unit
from rules.swrpg.effects import Hook, UnitKind
from rules.words import counted


class Route(Struct, frozen=True):
    cost: int
    cells: tuple[int, ...]  # From the unit's own.
    free: Bonus | None  # None when it takes a maneuver.


def move_points(state: State, unit: Unit) -> int:
    return max(0, unit.stats.move + amount(state, unit, Hook.MOVE))


def free_moves(state: State, unit: Unit, go: Go) -> list[Bonus]:
    """Those that are still open, in the order that they are best used up."""
    found = bonuses(state, unit, Hook.FREE_MOVE)
    if go.hit:
        found = [*bonuses(state, unit, Hook.MOVE_AFTER_HIT), *found]
    return [bonus for bonus in found if bonus.amount > 0 and _key(bonus) not in go.used]


def _key(free: Bonus) -> str:
    return f"{free.effect.hook}:{free.key}"


def routes(state: State, unit: Unit, go: Go) -> dict[int, Route]:
    """By the cell that each ends in. A free Move is used before a maneuver."""
    found: dict[int, Route] = {}
    frees = free_moves(state, unit, go)
    if frees or go.deeds:
        found = _search(state, unit, frees[0] if frees else None)
    if crossing := next((free for free in frees[1:] if free.effect.crosses_enemies), None):
        found = _search(state, unit, crossing) | found
    return found


def _search(state: State, unit: Unit, free: Bonus | None) -> dict[int, Route]:
    points = move_points(state, unit)
    start = state.ground, unit.stats.kind, unit.cell, points, free
    found = _ways(*start, ())
    met = [other for other in state.units if other.cell in found]
    if not (free and free.effect.crosses_enemies):
        # An enemy at the very end of a way blocks nothing beyond its own square.
        walls = [u.cell for u in met if u.side != unit.side and found[u.cell].cost < points]
        found = _ways(*start, tuple(walls)) if walls else found
    found = found.copy()
    for other in met:
        found.pop(other.cell, None)
    return found


@lru_cache(maxsize=2048)
def _ways(
    ground: Ground,
    kind: UnitKind,
    start: int,
    points: int,
    free: Bonus | None,
    walls: tuple[int, ...],
) -> dict[int, Route]:
    """The routes over an empty board, around some cells."""
    costs, neighbours = ground.costs[kind], ground.grid.neighbours
    found, seen = {}, {start, *walls}
    # A square costs the same from every side, so the first way into it is the cheapest.
    paths: list[list[tuple[int, ...]]] = [[] for _ in range(points + 1)]
    paths[0].append((start,))
    for spent in range(points):
        for path in paths[spent]:
            for cell in neighbours[path[-1]]:
                if cell not in seen and (cost := spent + costs[cell]) <= points:
                    seen.add(cell)
                    found[cell] = route = Route(cost, (*path, cell), free)
                    paths[cost].append(route.cells)
    return found


def why_not_placed(state: State, unit: Unit, cell: int) -> str:
    if state.ground.costs[unit.stats.kind][cell] == BLOCKED:
        return f"{square_name(state.ground.grid.squares[cell])} is Impassable."
    other = state.occupants[cell]
    return f"{other.name} is in that square." if other and other is not unit else ""


def checked_route(state: State, unit: Unit, go: Go, cell: int) -> Route:
    if route := routes(state, unit, go).get(cell):
        return route
    if not (go.deeds or free_moves(state, unit, go)):
        raise IllegalOrder(f"{unit.name} has no maneuver left.")
    refuse(why_not_placed(state, unit, cell))
    if cell == unit.cell:
        raise IllegalOrder(f"{unit.name} is in that square already.")
    raise IllegalOrder(
        f"{unit.name} cannot reach that square with Move {move_points(state, unit)}."
    )


def seats(state: State, unit: Unit) -> int:
    return max(0, amount(state, unit, Hook.CARRY))


def passengers(state: State, unit: Unit) -> list[Unit]:
    """S25: the units that it could bring along."""
    if not seats(state, unit):
        return []
    return [
        ally
        for ally in state.fighting(unit.side)
        if ally is not unit
        and ally.stats.kind is UnitKind.INFANTRY
        and are_close(state, unit, ally)
    ]


def landings(state: State, unit: Unit, end: int) -> list[int]:
    """Where a passenger can be set down. The square that its carrier leaves will be empty."""
    costs, occupants = state.ground.costs[UnitKind.INFANTRY], state.occupants
    return [
        cell
        for cell in state.ground.grid.neighbours[end]
        if costs[cell] != BLOCKED and (occupants[cell] is None or occupants[cell] is unit)
    ]


def move(state: State, unit: Unit, go: Go, order: Move) -> tuple[Moved, list[Carried]]:
    end = find_cell(state, order.square)
    route = checked_route(state, unit, go, end)
    if route.free:
        left = Go(unit.id, go.deeds, go.action, (*go.used, _key(route.free)))
    else:
        left = Go(unit.id, go.deeds - 1, go.action, go.used)
    source = route.free.source if route.free else ""
    moved = Moved(unit.id, unit.cell, end, route.cost, move_points(state, unit), left, source)
    return moved, _carry(state, unit, end, order) if order.passengers else []


def _carry(state: State, unit: Unit, end: int, order: Move) -> list[Carried]:
    if len(order.passengers) > (room := seats(state, unit)):
        most = f"only {counted(room, 'unit')}" if room else "nobody"
        raise IllegalOrder(f"{unit.name} can carry {most}.")
    waiting, free, carried = passengers(state, unit), landings(state, unit, end), []
    for rider, square in order.passengers:
        passenger, cell = find_active(state, rider), find_cell(state, square)
        if passenger not in waiting:
            raise IllegalOrder("A passenger must be allied Infantry within Close range.")
        if cell not in free:
            raise IllegalOrder(f"{passenger.name} needs an empty square next to its carrier.")
        waiting.remove(passenger)
        free.remove(cell)
        carried.append(Carried(rider, unit.id, cell))
    return carried
