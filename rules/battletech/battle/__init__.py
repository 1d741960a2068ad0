"""BattleTech battles: this package is their `rules.engine.interface.BattleRules`."""

from rules.battletech import sample as even_battle
from rules.battletech.battle import combat, enemy, miniatures, orders, rulings, scenarios
from rules.battletech.battle.combat import blow
from rules.battletech.battle.events import course, deeds
from rules.battletech.battle.log import describe
from rules.battletech.battle.opening import MOST_SIDES, setup_questions, start
from rules.battletech.battle.options import group_move
from rules.battletech.battle.play import aftermath, apply, play, resolve, turn
from rules.battletech.battle.scene import scene
from rules.battletech.battle.soundness import check
from rules.battletech.battle.state import State, clone, view
from rules.battletech.battle.tools import ruling, tools
from rules.battletech.battle.venues import (
    adjusted,
    adjustment,
    card,
    choose,
    forecast,
    option_for,
    options,
    pending,
)
from rules.battletech.landscapes import LANDSCAPES, generate_map
from rules.battletech.maps import MAPS
from rules.battletech.terrain import TERRAIN
from rules.engine.play import Event, Order
from rules.engine.rulings import reinforce
from rules.engine.setup import Setup

STATE = State
TURN_WORD = "turn"
ORDERS: tuple[type[Order], ...] = (*orders.ORDERS, *miniatures.ORDERS, *rulings.ORDERS)
EVENTS: tuple[type[Event], ...] = (
    *course.FACTS,
    *deeds.FACTS,
    *combat.FACTS,
    *enemy.FACTS,
    *scenarios.FACTS,
    *miniatures.FACTS,
    *rulings.FACTS,
)
BOARDLESS = miniatures.BOARDLESS


def sample() -> Setup:
    return even_battle.setup()  # Looked up late, as that module imports this package.


__all__ = [
    "BOARDLESS",
    "EVENTS",
    "LANDSCAPES",
    "MAPS",
    "MOST_SIDES",
    "ORDERS",
    "STATE",
    "TERRAIN",
    "TURN_WORD",
    "State",
    "adjusted",
    "adjustment",
    "aftermath",
    "apply",
    "blow",
    "card",
    "check",
    "choose",
    "clone",
    "describe",
    "forecast",
    "generate_map",
    "group_move",
    "option_for",
    "options",
    "pending",
    "play",
    "reinforce",
    "resolve",
    "ruling",
    "sample",
    "scene",
    "setup_questions",
    "start",
    "tools",
    "turn",
    "view",
]
