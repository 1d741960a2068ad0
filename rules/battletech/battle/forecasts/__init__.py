"""What an order would do, before it is given."""

from rules.battletech.battle import goes, orders
from rules.battletech.battle.decisions import PASSES
from rules.battletech.battle.deployment import placing, zone_warning
from rules.battletech.battle.forecasts import blows, moves
from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Unit
from rules.engine.forces import side_name
from rules.engine.play import Forecast, IllegalOrder, Order
from rules.hexes import FACINGS


def forecast(state: State, order: Order) -> Forecast:
    if isinstance(order, orders.Place) and state.phase is Phase.DEPLOYMENT:
        ((_, cell, facing, _),) = placing(state, order).places
        title = f"Start at {hex_name(state, cell)}, facing {FACINGS[facing]}"
        return Forecast(title, warning=zone_warning(state, state.unit[order.unit], cell))
    if isinstance(order, orders.Concede) and state.acting is not None:
        winner = side_name(state, state.other_side(state.acting))
        return Forecast("Concede", warning=f"The battle ends at once, and {winner} wins it.")
    if not isinstance(order, orders.UnitOrder):
        raise IllegalOrder("That order cannot be given now.")
    return _of_a_go(state, goes.addressee(state, order), order)


def _of_a_go(state: State, unit: Unit, order: orders.UnitOrder) -> Forecast:
    match order:
        case orders.Move():
            return moves.move(state, unit, order)
        case orders.StandUp():
            return moves.stand_up(unit, order)
        case orders.Leave():
            return moves.leave(state, unit, order)
        case orders.Charge() | orders.DeathFromAbove():
            return blows.ram(state, unit, order)
        case orders.Fire():
            return blows.fire(state, unit, order)
        case orders.Strike():
            return blows.strike(state, unit, order)
        case orders.ByTables():
            return Forecast("Roll on the tables", "The log gives each die, and what it meant.")
    if state.phase is Phase.MOVEMENT:
        return moves.stop(state, unit)
    return Forecast(PASSES[state.phase])
