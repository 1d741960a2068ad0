"""The engine's questions about maps and single units, for a battle that has neither."""

from collections.abc import Collection, Sequence

from rules.azgaar.battle.state import State
from rules.board import Board, Map, Square, Terrain
from rules.engine.play import Forecast, IllegalOrder, Option, Order
from rules.questions import Choice, Question
from rules.refusal import Refusal

NO_ORDERS = "Regiments fight as one side, and take no orders of their own."

TERRAIN: tuple[Terrain, ...] = ()
MAPS: tuple[Map, ...] = ()
LANDSCAPES: tuple[Choice, ...] = ()
BOARDLESS = None  # Its battles start on the world map, never from the list of maps.


def setup_questions(sides: Sequence[Choice]) -> Sequence[Question]:
    return ()


def generate_map(landscape: str, width: int, height: int, seed: int) -> Board:
    raise Refusal("A battle of regiments has no board.")


def options(state: State, unit: int) -> list[Option]:
    return []


def group_move(state: State, units: Collection[int], toward: Square) -> list[Option]:
    return []


def forecast(state: State, order: Order) -> Forecast:
    raise IllegalOrder(NO_ORDERS)


def option_for(state: State, order: Order) -> tuple[int, Option] | None:
    return None
