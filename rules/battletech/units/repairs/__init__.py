"""Damage between battles. This package satisfies `rules.repairs.RepairRules`."""

from rules.battletech.units.repairs.condition import (
    fitted,
    is_beyond_repair,
    salvaged,
    why_unfit,
    wounds,
)
from rules.battletech.units.repairs.marking import damage_questions, marked
from rules.battletech.units.repairs.workshop import jobs, repaired, wound_price

CREW = ("pilot", "rating", "gunnery", "piloting")

__all__ = [
    "CREW",
    "damage_questions",
    "fitted",
    "is_beyond_repair",
    "jobs",
    "marked",
    "repaired",
    "salvaged",
    "why_unfit",
    "wound_price",
    "wounds",
]
