"""Tome's battles: this package is its `rules.engine.interface.BattleRules`."""

from rules.engine.rulings import reinforce
from rules.engine.unadjusted import adjusted, adjustment
from rules.tome.battle.bot import choose
from rules.tome.battle.card import card
from rules.tome.battle.events import EVENTS, apply, blow
from rules.tome.battle.forecast import forecast
from rules.tome.battle.group import group_move
from rules.tome.battle.log import describe
from rules.tome.battle.opening import setup_questions, start
from rules.tome.battle.options import option_for, options
from rules.tome.battle.orders import ORDERS
from rules.tome.battle.play import aftermath, pending, play, resolve, turn
from rules.tome.battle.scene import scene
from rules.tome.battle.soundness import check
from rules.tome.battle.state import State, clone, view
from rules.tome.battle.tools import ruling, tools
from rules.tome.landscapes import LANDSCAPES, generate_map
from rules.tome.maps import MAPS
from rules.tome.sample import setup as sample
from rules.tome.terrain import TERRAIN

STATE = State
TURN_WORD = "turn"
BOARDLESS = None
MOST_SIDES = 6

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
