from django.db import transaction

from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer


def chronicle_write(
    *,
    actor: Viewer,
    text: str,
    known_to: Faction | ChronicleEntry.Audience,
    battle_number: int | None = None,
    day: int | None = None,
    reason: str = "",
) -> ChronicleEntry:
    """Record something that happened, by default today. The GM reads everything."""
    faction = known_to if isinstance(known_to, Faction) else None
    return ChronicleEntry.objects.create(
        campaign=actor.campaign,
        day=actor.campaign.today if day is None else day,
        text=text,
        reason=reason,
        audience=ChronicleEntry.Audience.FACTION if isinstance(known_to, Faction) else known_to,
        faction=faction,
        battle_number=battle_number,
        author=actor.user,
    )


@transaction.atomic
def chronicle_note(
    *, actor: Viewer, text: str, known_to: Faction | ChronicleEntry.Audience
) -> ChronicleEntry:
    """Add one of the GM's own entries."""
    actor.campaign.lock()
    return chronicle_write(actor=actor, text=text, known_to=known_to)
