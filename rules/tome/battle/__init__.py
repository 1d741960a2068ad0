"""Tome's battles: this package is its `rules.engine.interface.BattleRules`."""

from rules.tome.battle.bot import choose
from rules.tome.battle.card import card
from rules.tome.battle.events import EVENTS, apply
from rules.tome.battle.forecast import forecast
from rules.tome.battle.group import group_move
from rules.tome.battle.log import describe
from rules.tome.battle.opening import start
from rules.tome.battle.options import options
from rules.tome.battle.orders import ORDERS
from rules.tome.battle.play import aftermath, pending, play, resolve, turn
from rules.tome.battle.scene import scene
from rules.tome.battle.state import State, clone
from rules.tome.battle.tools import ruling, tools
from rules.tome.maps import MAPS
from rules.tome.terrain import TERRAIN

STATE = State

__all__ = [
    "EVENTS",
    "MAPS",
    "ORDERS",
    "STATE",
    "TERRAIN",
    "State",
    "aftermath",
    "apply",
    "card",
    "choose",
    "clone",
    "describe",
    "forecast",
    "group_move",
    "options",
    "pending",
    "play",
    "resolve",
    "ruling",
    "scene",
    "start",
    "tools",
    "turn",
]
