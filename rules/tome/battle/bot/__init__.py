"""A quick, sensible general. It looks one order ahead, and breaks ties at random."""

from rules.tome.battle.bot.general import choose

__all__ = ["choose"]
