"""A battle with no board: the player moves miniatures, and Muster runs the enemy and the sheets."""

from rules.battletech.battle.miniatures import offers, turns
from rules.battletech.battle.miniatures.base import TableOrder, UnitTableOrder
from rules.battletech.battle.miniatures.conduct import choose, conduct
from rules.battletech.battle.miniatures.decisions import decision
from rules.battletech.battle.miniatures.events import FACTS, describe
from rules.battletech.battle.miniatures.offers import (
    adjustment,
    forecast,
    option_of,
    options,
    tactics,
)
from rules.engine.play import Order
from rules.questions import Choice

BOARDLESS = Choice("miniatures", "With miniatures")
ORDERS: tuple[type[Order], ...] = (
    turns.OpenTurn,
    turns.NoteMoves,
    turns.CloseAttacks,
    *offers.TACTICS,
)

__all__ = [
    "BOARDLESS",
    "FACTS",
    "ORDERS",
    "TableOrder",
    "UnitTableOrder",
    "adjustment",
    "choose",
    "conduct",
    "decision",
    "describe",
    "forecast",
    "option_of",
    "options",
    "tactics",
]
