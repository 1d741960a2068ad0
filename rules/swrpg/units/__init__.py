"""Building, paying and fielding units. This package satisfies `rules.sheets.UnitRules`."""

from rules.swrpg.units.armies import army_figures, why_cannot_attach
from rules.swrpg.units.designs import design_questions
from rules.swrpg.units.own_talents import PART_KINDS
from rules.swrpg.units.recovery import (
    discipline,
    exhibit,
    fielded,
    mending,
    reforming,
    wounds_after_battle,
    wounds_after_pay,
)
from rules.swrpg.units.sheets import sheet
from rules.swrpg.units.starters import STARTER_DESIGNS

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
