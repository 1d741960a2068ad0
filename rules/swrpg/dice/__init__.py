"""The narrative dice."""

from rules.swrpg.dice.exhibits import PoolExhibit, RollExhibit
from rules.swrpg.dice.faces import DieType, Sign
from rules.swrpg.dice.odds import Odds, chance_of, hit_chance, odds_of
from rules.swrpg.dice.pool import Pool, Reason
from rules.swrpg.dice.symbols import Symbols, symbols_of
from rules.swrpg.dice.throwing import throw

__all__ = [
    "DieType",
    "Odds",
    "Pool",
    "PoolExhibit",
    "Reason",
    "RollExhibit",
    "Sign",
    "Symbols",
    "chance_of",
    "hit_chance",
    "odds_of",
    "symbols_of",
    "throw",
]
