"""Battles of regiments: this package is a `rules.engine.interface.BattleRules`."""

from rules.azgaar.battle.ashen_weir import sample
from rules.azgaar.battle.boardless import (
    BOARDLESS,
    LANDSCAPES,
    MAPS,
    TERRAIN,
    forecast,
    generate_map,
    group_move,
    option_for,
    options,
    setup_questions,
)
from rules.azgaar.battle.display import card, scene
from rules.azgaar.battle.events import EVENTS, apply, blow
from rules.azgaar.battle.log import describe
from rules.azgaar.battle.orders import ORDERS
from rules.azgaar.battle.referee import choose, pending, play, resolve
from rules.azgaar.battle.result import aftermath
from rules.azgaar.battle.rulings import reinforce, ruling, tools
from rules.azgaar.battle.setup import check, start
from rules.azgaar.battle.state import State, clone, turn, view
from rules.engine.unadjusted import adjusted, adjustment

STATE = State
TURN_WORD = "round"
MOST_SIDES = 2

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
