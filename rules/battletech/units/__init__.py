"""Building, paying and fielding 'Mechs. This package satisfies `rules.sheets.UnitRules`."""

from rules.battletech.units.armies import army_figures, why_cannot_attach
from rules.battletech.units.designs import design_questions
from rules.battletech.units.recovery import (
    discipline,
    exhibit,
    fielded,
    mending,
    reforming,
    wounds_after_battle,
    wounds_after_pay,
)
from rules.battletech.units.sheets import sheet
from rules.battletech.units.starters import STARTER_DESIGNS
from rules.sheets import PartKind

PART_KINDS: tuple[PartKind, ...] = ()

__all__ = [
    "PART_KINDS",
    "STARTER_DESIGNS",
    "army_figures",
    "design_questions",
    "discipline",
    "exhibit",
    "fielded",
    "mending",
    "reforming",
    "sheet",
    "why_cannot_attach",
    "wounds_after_battle",
    "wounds_after_pay",
]
