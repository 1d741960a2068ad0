"""Whom a carrier takes along, and where it sets them down."""

from rules.board import Square
from rules.swrpg.battle.bot.goals import Goal, goal_of
from rules.swrpg.battle.bot.tempers import Temper
from rules.swrpg.battle.movement import landings, passengers, seats
from rules.swrpg.battle.state import State, Unit

Fare = tuple[Unit, Goal]


def fares(state: State, carrier: Unit, enemy: Unit, temper: Temper) -> list[Fare]:
    """The passengers at hand that have somewhere to go, the most urgent first."""
    found = ((rider, goal_of(state, rider, enemy, temper)) for rider in passengers(state, carrier))
    going = [(rider, goal) for rider, goal in found if goal.marches[rider.cell] > goal.enough]
    return sorted(going, key=lambda fare: -fare[1].prize)


def set_down(
    state: State, carrier: Unit, end: int, waiting: list[Fare]
) -> tuple[tuple[int, Square], ...]:
    """A place for each passenger that this Move would bring nearer to its goal."""
    free, room = landings(state, carrier, end), seats(state, carrier)
    carried: list[tuple[int, Square]] = []
    for rider, goal in waiting:
        cover = state.ground.cover[rider.stats.kind]
        ranked = [(max(goal.marches[cell], goal.enough), -cover[cell], cell) for cell in free]
        if ranked and len(carried) < room and (best := min(ranked))[0] < goal.marches[rider.cell]:
            free.remove(best[2])
            carried.append((rider.id, state.ground.grid.squares[best[2]]))
    return tuple(carried)
