"""The enemy that rolls on the solo tables (B12-B15, A1-A6), and the bot for any other army.

`tables`, `rolls`, `volley` and `swings` need no board.
"""

from rules.battletech.battle.enemy.attacks import fire_by_tables, strike_by_tables
from rules.battletech.battle.enemy.bot import choose
from rules.battletech.battle.enemy.events import FACTS
from rules.battletech.battle.enemy.log import describe
from rules.battletech.battle.enemy.moves import move_by_tables

__all__ = ["FACTS", "choose", "describe", "fire_by_tables", "move_by_tables", "strike_by_tables"]
