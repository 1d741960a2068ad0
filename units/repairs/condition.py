"""Where a system tracks damage part by part, a unit's `wounds` and `condition` always agree."""

from campaign.models import Campaign
from rules.sheets import Profile, Sheet
from units.models import Unit


def squared(
    campaign: Campaign, sheet: Sheet, status: str, condition: Profile, wounds: int | None
) -> tuple[Profile, int]:
    """A condition and its wounds. Wounds that are given are spread over it; else it decides."""
    rules = campaign.system.repairs
    if rules is None or not (condition or wounds):
        return {}, wounds or 0
    condition = rules.fitted(sheet, condition, wounds)
    if status in Unit.SERVING:
        condition = rules.salvaged(sheet, condition)
    return condition, rules.wounds(condition)


def square(unit: Unit, campaign: Campaign, wounds: int | None = None) -> None:
    """Call this after changing a unit's wounds, condition, sheet or status. It saves nothing."""
    if campaign.system.repairs:
        sheet, condition = unit.sheet, unit.condition
        unit.condition, unit.wounds = squared(campaign, sheet, unit.status, condition, wounds)


def why_unfit(unit: Unit, campaign: Campaign) -> str:
    rules = campaign.system.repairs
    return rules.why_unfit(unit.sheet, unit.condition) if rules and unit.condition else ""


def is_salvageable(sheet: Sheet, condition: Profile, campaign: Campaign) -> bool:
    rules = campaign.system.repairs
    return rules is not None and not rules.is_beyond_repair(sheet, condition)
