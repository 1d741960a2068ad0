from collections.abc import Iterable

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.clock.planner import plan_advance
from campaign.clock.rewind import Rewind, last_advance
from campaign.models import Advance, ChronicleEntry, LedgerEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal


@transaction.atomic
def clock_advance(
    *,
    actor: Viewer,
    from_day: int,
    to_day: int,
    choices: Iterable[object] = (),
    previewed: str = "",
) -> Advance:
    """Carry out the plan for these days. Naming `from_day` makes a repeat harmless.

    It ends early if the plan does. `previewed` is the digest of the plan that the GM was shown.
    """
    campaign = actor.campaign
    campaign.lock()
    if from_day != campaign.today:
        today = campaign.calendar.format(campaign.today)
        raise Refusal(f"The date has already changed to {today}, so the clock was left alone.")
    plan = plan_advance(campaign, to_day, choices)
    if previewed and previewed != plan.digest:
        raise Refusal(
            "The campaign has changed since that preview, so the clock was left alone. "
            "Check the preview again."
        )
    advance = campaign.advances.create(from_day=from_day, to_day=plan.to_day, author=actor.user)
    for entry in plan.entries:
        entry.advance = advance
    LedgerEntry.objects.bulk_create(plan.entries)
    ChronicleEntry.objects.bulk_create(
        ChronicleEntry(
            campaign=campaign,
            day=happening.day,
            text=happening.told,
            audience=happening.audience,
            faction=happening.faction,
            advance=advance,
        )
        for happening in plan.happenings
        if happening.told
    )
    for schedule in plan.schedules:
        schedule.save(advance)
    campaign.today = plan.to_day
    campaign.save(update_fields=["today"])
    return advance


@transaction.atomic
def advance_undo(*, actor: Viewer, advance: Advance, reason: str = "") -> None:
    """Take back the newest advance. Naming it makes a repeat harmless."""
    campaign = actor.campaign
    campaign.lock()
    advance = campaign.advances.get(pk=advance.pk)
    if advance.voided:
        raise Refusal("That advance has already been undone.")
    if advance != last_advance(campaign):
        raise Refusal("The clock has moved on since. Undo the newest advance first.")
    rewind = Rewind(advance)
    if objections := rewind.objections():
        raise Refusal(" ".join(["The advance cannot be undone yet.", *map(str, objections)]))
    rewind.undo()
    advance.voided = True
    advance.save(update_fields=["voided"])
    campaign.today = advance.from_day
    campaign.save(update_fields=["today"])
    left, back = (campaign.calendar.format(day) for day in (advance.to_day, advance.from_day))
    chronicle_write(
        actor=actor,
        text=f"The advance to {left} was undone, and the date went back to {back}.",
        known_to=ChronicleEntry.Audience.EVERYONE,
        reason=reason,
    )
