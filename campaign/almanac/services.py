import msgspec
from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import Campaign, ChronicleEntry, Faction, ScheduledEvent
from campaign.viewer import Viewer
from rules.calendar import Calendar
from rules.calendar_edits import check_calendar, with_pay_days_kept
from rules.refusal import Refusal

Audience = ChronicleEntry.Audience


@transaction.atomic
def event_save(
    *,
    actor: Viewer,
    day: int,
    text: str,
    known_to: Faction | Audience,
    event: ScheduledEvent | None = None,
) -> ScheduledEvent:
    """Schedule an event, or change `event`."""
    campaign = actor.campaign
    campaign.lock()
    if event:
        _check_still_to_come(campaign, event)
    if day <= campaign.today:
        today = campaign.calendar.format(campaign.today)
        raise Refusal(f"Choose a day after today, {today}. The chronicle is for what has happened.")
    event = event or ScheduledEvent(campaign=campaign)
    event.day, event.text = day, text
    if isinstance(known_to, Faction):
        event.audience, event.faction = Audience.FACTION, known_to
    else:
        event.audience, event.faction = known_to, None
    event.save()
    return event


@transaction.atomic
def event_delete(*, actor: Viewer, event: ScheduledEvent) -> None:
    actor.campaign.lock()
    _check_still_to_come(actor.campaign, event)
    event.delete()


def _check_still_to_come(campaign: Campaign, event: ScheduledEvent) -> None:
    if not campaign.events.filter(pk=event.pk, day__gt=campaign.today).exists():
        raise Refusal("That event has already happened, or has been deleted.")


@transaction.atomic
def calendar_change(*, actor: Viewer, calendar: Calendar, today: int, reason: str = "") -> None:
    """Rename the campaign's days. `today` is the day on which the GM saw the preview."""
    campaign = actor.campaign
    campaign.lock()
    if today != campaign.today:
        raise Refusal("The clock has moved since you opened this page. Open it again.")
    check_calendar(calendar)
    old = campaign.calendar
    new = with_pay_days_kept(old, calendar, start_day=campaign.start_day, today=today)
    campaign.calendar_data = msgspec.to_builtins(new)
    campaign.save(update_fields=["calendar_data"])
    del campaign.calendar
    text = "The calendar was changed."
    if old.format(today) != new.format(today):
        text += f" {old.format(today)} became {new.format(today)}."
    text += f" The next pay day is {new.format(new.next_pay_day(today))}."
    chronicle_write(actor=actor, text=text, known_to=Audience.EVERYONE, reason=reason)
