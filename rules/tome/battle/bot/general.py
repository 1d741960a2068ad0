"""Which unit the bot attends to next."""

from random import Random

from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, Order, Temperament, refuse
from rules.tome.battle import orders
from rules.tome.battle.bot.captain import Captain
from rules.tome.battle.bot.tempers import TEMPERS
from rules.tome.battle.go import why_idle
from rules.tome.battle.occupancy import gap_to
from rules.tome.battle.state import ACTIVE, Phase, State, Unit

_ROUTINE: dict[Phase, Order] = {
    Phase.DEPLOYMENT: orders.Begin(),
    Phase.ROLL: orders.RollCommands(),
    Phase.STALEMATE: orders.AcceptStalemate(),
}


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    if state.result:
        raise IllegalOrder("The battle is over.")
    if unit is not None:
        found = find_unit(state, unit)
        refuse(why_idle(state, found))
        if order := _first_order(state, [found], rng, temperament):
            return order
        raise IllegalOrder(f"The bot would leave {found.name} as it is.")
    army = state.acting
    if army is None or state.phase in _ROUTINE:
        return _ROUTINE[state.phase]
    ready = [u for u in state.units if u.army == army and not u.acted and u.status is ACTIVE]
    if ready and (order := _first_order(state, ready, rng, temperament)):
        return order
    return orders.EndTurn() if state.turn else orders.Pass()


def _first_order(
    state: State, units: list[Unit], rng: Random, temperament: Temperament
) -> orders.Act | None:
    """The order of the foremost of these units that has something to do."""
    enemies = state.opponents(units[0].side)
    if not enemies:
        return None
    gap_from, random = gap_to(state, enemies), rng.random
    commanded = state.commands > 0 or not state.turn
    led = () if commanded else [hero.unit for hero in state.characters]
    queue = []
    for unit in units:
        gap, ranged = gap_from(unit.cell), unit.stats.ranged
        # Volleys soften the enemy before the front rank goes in.
        place = 0 if ranged and 1 < gap <= ranged.max_range else gap
        has_orders = commanded or unit.id in led
        if has_orders or place <= 1:
            queue.append((place + random(), unit.id, gap, has_orders))
    queue.sort()
    for _, unit_id, gap, has_orders in queue:
        captain = Captain(state, state.unit[unit_id], enemies, TEMPERS[temperament], rng)
        if order := captain.decide(gap, has_orders=has_orders):
            return order
    return None
