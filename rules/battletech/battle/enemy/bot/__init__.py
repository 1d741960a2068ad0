"""Orders for an army that does not roll on the tables: suggestions, auto-play and odds."""

from rules.battletech.battle.enemy.bot.general import choose

__all__ = ["choose"]
