"""Several units moved at once, by ordinary orders."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.board import Square
from rules.engine.play import IllegalOrder, Option
from rules.tome.battle.go import why_barred, why_idle
from rules.tome.battle.lookup import find_cell, find_unit_on_board
from rules.tome.battle.movement import Route, routes
from rules.tome.battle.occupancy import friends_in
from rules.tome.battle.options import route_options
from rules.tome.battle.orders import Act, Deed
from rules.tome.battle.play import play_go
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import Phase, State, Unit, clone


def group_move(state: State, units: Collection[int], toward: Square) -> list[Option]:
    plan = clone(state)
    goal = find_cell(plan, toward)
    chosen = [find_unit_on_board(plan, unit) for unit in sorted(set(units))]
    reasons = [_why_still(plan, unit) for unit in chosen]
    group = [unit for unit, reason in zip(chosen, reasons, strict=True) if not reason]
    if not group:
        raise IllegalOrder(reasons[0] if reasons else "Choose the units to move.")
    shift = _shift(plan, group, toward)
    squares = plan.ground.grid.squares
    # The front rank goes first, and so makes room for the next.
    group.sort(
        key=lambda unit: (
            -(squares[unit.cell][0] * shift[0] + squares[unit.cell][1] * shift[1]),
            plan.ground.grid.distances(goal)[unit.cell],
        )
    )
    approaching = state.phase is Phase.APPROACH
    moves: list[tuple[Option, Act]] = []
    for unit in group:
        if (plan.phase, plan.round) != (state.phase, state.round) or _why_still(plan, unit):
            continue
        x, y = squares[unit.cell]
        if route := _route_toward(plan, unit, (x + shift[0], y + shift[1])):
            option = next(route_options(plan, unit, Deed.MOVE, route))
            assert isinstance(option.order, Act)
            play_go(Referee(plan), replace(option.order, together=approaching))
            moves.append((option, option.order))
    if not moves:
        raise IllegalOrder("None of these units can get any nearer to that square.")
    *first, (last, _) = moves
    return [*(replace(move, order=replace(act, together=approaching)) for move, act in first), last]


def _why_still(state: State, unit: Unit) -> str:
    return why_idle(state, unit) or why_barred(state, unit, Deed.MOVE)


def _shift(state: State, group: list[Unit], toward: Square) -> Square:
    """How far the formation moves: its middle makes for the square, at the slowest unit's pace."""
    xs, ys = zip(*(state.board.square(unit.cell) for unit in group), strict=True)
    dx, dy = toward[0] - sum(xs) / len(xs), toward[1] - sum(ys) / len(ys)
    length = abs(dx) + abs(dy) if state.house_rules.no_diagonals else max(abs(dx), abs(dy))
    pace = min(unit.stats.move for unit in group)
    scale = pace / max(length, pace)
    return round(dx * scale), round(dy * scale)


def _route_toward(state: State, unit: Unit, place: Square) -> Route | None:
    """The move that best takes a unit to its place in the formation."""
    squares = state.ground.grid.squares

    def miss(cell: int) -> int:
        return (squares[cell][0] - place[0]) ** 2 + (squares[cell][1] - place[1]) ** 2

    def badness(route: Route) -> tuple[int, int]:
        return miss(route.goal) + 2 * friends_in(state, unit, route.goal), route.owed

    here = miss(unit.cell)
    nearer = [way for way in routes(state, unit, Deed.MOVE).values() if miss(way.goal) < here]
    return min(nearer, key=badness, default=None)
