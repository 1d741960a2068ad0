"""A quick, sensible general. It plans one unit's turn at a time, and reads no talent's name."""

from rules.swrpg.battle.bot.general import choose

__all__ = ["choose"]
