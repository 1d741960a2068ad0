from collections.abc import Iterable
from dataclasses import asdict

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from military.models import Army, ScoutReport
from military.scouting.sightings import Sighting
from rules.refusal import Refusal


@transaction.atomic
def scout_report_give(
    *,
    actor: Viewer,
    faction: Faction,
    army: Army,
    day: int,
    rough: bool,
    army_name: str,
    sightings: Iterable[Sighting],
    banner: str = "",
    commander: str = "",
    remarks: str = "",
) -> ScoutReport:
    """Only the GM's own line in the chronicle says which army it really was."""
    campaign = actor.campaign
    campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM gives scout reports.")
    if faction.campaign_id != campaign.pk or faction == army.faction:
        raise Refusal("Choose another faction of this campaign to receive the report.")
    if day > campaign.today:
        raise Refusal("A report cannot be dated after today.")
    # A line that was out of order, or said twice, would be known for the GM's.
    lines = sorted(sightings, key=lambda line: (line.troops.casefold(), line.condition))
    if len({(line.troops.casefold(), line.condition) for line in lines}) < len(lines):
        raise Refusal("Two lines tell of the same troops. Join them, or the reader will wonder.")
    chronicle_write(
        actor=actor,
        text=f"{faction} was given a report on {army} of {army.faction}, as “{army_name}”.",
        known_to=ChronicleEntry.Audience.GM,
    )
    return ScoutReport.objects.create(
        faction=faction,
        day=day,
        rough=rough,
        army_name=army_name,
        banner=banner,
        commander=commander,
        lines=[asdict(line) for line in lines],
        remarks=remarks,
        announcement=chronicle_write(
            actor=actor, text=f"Scouts brought {faction} word of {army_name}.", known_to=faction
        ),
    )


@transaction.atomic
def scout_report_withdraw(*, actor: Viewer, report: ScoutReport) -> None:
    """Its readers keep no trace of it, since it may have gone to the wrong faction."""
    actor.campaign.lock()
    report.refresh_from_db()
    if not actor.is_gm:
        raise Refusal("Only the GM withdraws scout reports.")
    if report.withdrawn:
        raise Refusal("That report has already been withdrawn.")
    report.withdrawn = report.announcement.voided = True
    report.save()
    report.announcement.save(update_fields=["voided"])
    text = f"The report to {report.faction} on {report} was withdrawn."
    chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM)
