"""The states that a unit can be in under its campaign's rules, and what it brings home."""

from campaign.models import Campaign
from rules.engine.play import Outcome
from rules.refusal import Refusal
from rules.sheets import Sheet
from units.models import Unit

Status = Unit.Status
STATUS_AFTER = {
    Outcome.SURVIVED: Status.READY,
    Outcome.UNCONTROLLED: Status.UNCONTROLLED,
    Outcome.BROKEN: Status.BROKEN,
    Outcome.SURRENDERED: Status.SURRENDERED,
    Outcome.DESTROYED: Status.DESTROYED,
}


def statuses_of(campaign: Campaign) -> list[Status]:
    unknown = {STATUS_AFTER[each] for each in Outcome if each not in campaign.customs.outcomes}
    return [status for status in Status if status not in unknown]


def shown_status(unit: Unit, campaign: Campaign) -> Status:
    """One that regroups by itself still serves, but is spoken of as broken."""
    return Status.BROKEN if unit.is_away(campaign.today) else Status(unit.status)


def send_away(unit: Unit, campaign: Campaign, day: int) -> None:
    """It broke on this day, and comes back by itself."""
    terms = campaign.system.units.reforming(unit.sheet, campaign.house_rules)
    unit.return_day = campaign.calendar.after(day, terms.training)


def status_to_store(unit: Unit, status: str, campaign: Campaign) -> str:
    """Sets its return day too. Where broken units regroup by themselves, they stay in service."""
    if status not in statuses_of(campaign):
        raise Refusal(f"No unit is {Status(status).label.lower()} under these rules.")
    if status == Status.BROKEN and campaign.customs.regroups:
        if not unit.is_away(campaign.today):
            send_away(unit, campaign, campaign.today)
        return Status.READY
    unit.return_day = None
    return status


def wounds_on_leaving(sheet: Sheet, status: str, wounds: int, campaign: Campaign) -> int:
    """A ruling may have left a unit with more, or less, than its fate allows."""
    if status == Status.DESTROYED and campaign.system.repairs:
        return min(max(wounds, 0), sheet.toughness)  # A wreck keeps what it had left.
    if status == Status.DESTROYED or (status == Status.BROKEN and not campaign.customs.regroups):
        return min(max(wounds, sheet.toughness), campaign.words.gauge.most(sheet.toughness))
    return min(max(wounds, 0), sheet.toughness - 1)
