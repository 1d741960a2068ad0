"""Building, paying and fielding Tome units. This package satisfies `rules.sheets.UnitRules`."""

from rules.tome.units.armies import army_figures, why_cannot_attach
from rules.tome.units.designs import STARTER_DESIGNS, design_questions
from rules.tome.units.parts import PART_KINDS
from rules.tome.units.recovery import (
    discipline,
    exhibit,
    fielded,
    mending,
    reforming,
    wounds_after_battle,
    wounds_after_pay,
)
from rules.tome.units.sheets import sheet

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
