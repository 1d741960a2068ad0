"""What units come to when they are put together under a commander."""

from collections.abc import Sequence

from rules.questions import Answers
from rules.sheets import Sheet
from rules.tome.house_rules import HouseRules
from rules.tome.morale import army_morale
from rules.tome.stats import Stats
from rules.working import Figure


def army_figures(
    sheets: Sequence[Sheet], commander_rating: int, house_rules: Answers
) -> Sequence[Figure]:
    """T8, T14, T16."""
    morales = [Stats.of(sheet.profile).morale for sheet in sheets]
    commands = Figure(
        "commands",
        "Commands per turn",
        None,
        f"{commander_rating + 1}–{commander_rating + 4}",
        f"{commander_rating} Commander Rating + 1d4",
    )
    return army_morale(morales, commander_rating, HouseRules.of(house_rules)), commands


def why_cannot_attach(sheet: Sheet, rating: int, level: int) -> str:
    """T34, R41."""
    if rating < 1:
        return "A hero needs a Commander Rating of at least 1 to lead a unit."
    leader_cr = Stats.of(sheet.profile).leader_cr
    if level < leader_cr:
        return f"This unit's Leader is CR {leader_cr}, so a hero must be level {leader_cr} or more."
    return ""
