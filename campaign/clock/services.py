from django.db import transaction

from campaign.clock.planner import plan_until
from campaign.models import Advance, ChronicleEntry, LedgerEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal


@transaction.atomic
def clock_advance(*, actor: Viewer, from_day: int, to_day: int) -> Advance:
    """Carry out the plan for these days. Naming `from_day` makes a repeat harmless."""
    campaign = actor.campaign
    campaign.lock()
    if from_day != campaign.today:
        today = campaign.calendar.format(campaign.today)
        raise Refusal(f"The date has already changed to {today}, so the clock was left alone.")
    plan = plan_until(campaign, campaign.factions.all(), to_day)
    advance = campaign.advances.create(from_day=from_day, to_day=to_day, author=actor.user)
    for entry in plan.entries:
        entry.advance = advance
    LedgerEntry.objects.bulk_create(plan.entries)
    ChronicleEntry.objects.bulk_create(
        ChronicleEntry(
            campaign=campaign,
            day=happening.day,
            text=happening.told,
            audience=ChronicleEntry.Audience.FACTION,
            faction=happening.faction,
            advance=advance,
        )
        for happening in plan.happenings
        if happening.told
    )
    for schedule in plan.schedules:
        schedule.save(advance)
    campaign.today = to_day
    campaign.save(update_fields=["today"])
    return advance
