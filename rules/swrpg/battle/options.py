"""The legal orders for one unit."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from rules.board import Square
from rules.engine.forces import find_reserve, find_unit
from rules.engine.play import IllegalOrder, Option, Order
from rules.swrpg.battle import turns
from rules.swrpg.battle.attack import attacks
from rules.swrpg.battle.deployment import is_placeable
from rules.swrpg.battle.movement import routes, why_not_placed
from rules.swrpg.battle.orders import (
    Attack,
    Concede,
    Move,
    Pass,
    Place,
    Rally,
    UnitOrder,
    Use,
    Withdraw,
)
from rules.swrpg.battle.readiness import in_turn, why_idle
from rules.swrpg.battle.state import Go, State, Unit

PLACE, MOVE, ATTACK, RALLY = "place", "move", "attack", "rally"
WITHDRAW, PASS, CONCEDE = "withdraw", "pass", "concede"


def options(state: State, unit: int) -> list[Option]:
    if find_reserve(state, unit):
        return []
    found = find_unit(state, unit)
    if is_placeable(state, found):
        return [
            Option(tactic=PLACE, order=Place(unit, square), square=square)
            for cell, square in enumerate(state.ground.grid.squares)
            if cell != found.cell and not why_not_placed(state, found, cell)
        ]
    return [] if why_idle(state, found) else list(_turn(*in_turn(state, unit)))


def option_for(state: State, order: Order) -> tuple[int, Option] | None:
    if not isinstance(order, UnitOrder | Place):
        return None
    plain: Order = order
    if isinstance(order, Move):
        plain = replace(order, passengers=())
    elif isinstance(order, Attack):
        plain = replace(order, extra=None)
    for option in options(state, order.unit):
        if option.order == plain:
            return order.unit, replace(option, order=order)
    raise IllegalOrder(f"{find_unit(state, order.unit).name} cannot be given that order now.")


def group_move(state: State, units: Collection[int], toward: Square) -> list[Option]:
    raise IllegalOrder("The sides take turns, so units move one at a time.")


def _turn(state: State, unit: Unit, go: Go) -> Iterator[Option]:
    squares = state.ground.grid.squares
    for versus in () if turns.why_no_action(unit, go) else attacks(state, unit):
        kind = f"{versus.tag.capitalize() or 'Ordinary'} attack"
        whom = f"{versus.other.name}, {versus.tag}" if versus.tag else versus.other.name
        yield Option(
            tactic=ATTACK,
            order=Attack(unit.id, versus.other.id, versus.tag),
            square=squares[versus.other.cell] if state.board else None,
            target=versus.other.id,
            variant=kind if state.board else whom,
        )
    for power in state.kits[unit.id].powers:
        if not turns.why_no_use(state, unit, go, power):
            yield Option(tactic=power.key, order=Use(unit.id, power.key))
    if not turns.why_no_rally(unit, go):
        yield Option(tactic=RALLY, order=Rally(unit.id))
    if not turns.why_no_withdrawal(state, unit, go):
        yield Option(tactic=WITHDRAW, order=Withdraw(unit.id))
    if state.board is None:
        return
    for cell, route in routes(state, unit, go).items():
        path = tuple(squares[step] for step in route.cells)
        yield Option(tactic=MOVE, order=Move(unit.id, squares[cell]), square=path[-1], path=path)
    yield Option(tactic=PASS, order=Pass(unit.id))
    if go == Go(unit.id):
        yield Option(tactic=CONCEDE, order=Concede())
