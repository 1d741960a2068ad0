"""Raising a world's armies as the generator does, to the last soldier."""

from rules.azgaar.raising.armies import Raised, raise_armies
from rules.azgaar.raising.modifiers import DEFAULT_MODIFIERS, Modifiers

__all__ = ["DEFAULT_MODIFIERS", "Modifiers", "Raised", "raise_armies"]
