"""Star Wars battles: this package is their `rules.engine.interface.BattleRules`."""

from rules.engine.play import Event
from rules.engine.rulings import reinforce
from rules.swrpg.battle import events, mass_combat, orders, rulings
from rules.swrpg.battle.adjustments import adjusted, adjustment
from rules.swrpg.battle.bot import choose
from rules.swrpg.battle.card import card
from rules.swrpg.battle.decisions import pending
from rules.swrpg.battle.events import apply, blow
from rules.swrpg.battle.forecast import forecast
from rules.swrpg.battle.log import describe
from rules.swrpg.battle.opening import setup_questions, start
from rules.swrpg.battle.options import group_move, option_for, options
from rules.swrpg.battle.play import aftermath, play, resolve, turn
from rules.swrpg.battle.scene import scene
from rules.swrpg.battle.soundness import check
from rules.swrpg.battle.state import State, clone, view
from rules.swrpg.battle.tools import ruling, tools
from rules.swrpg.landscapes import LANDSCAPES, generate_map
from rules.swrpg.maps import MAPS
from rules.swrpg.sample import setup as sample
from rules.swrpg.terrain import TERRAIN

STATE = State
TURN_WORD = "round"
ORDERS = (*orders.ORDERS, *rulings.ORDERS)
EVENTS: tuple[type[Event], ...] = (*events.EVENTS, *mass_combat.EVENTS, *rulings.EVENTS)
BOARDLESS = mass_combat.BOARDLESS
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
