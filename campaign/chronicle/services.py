from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer


def chronicle_write(
    *, actor: Viewer, text: str, known_to: Faction | ChronicleEntry.Audience
) -> ChronicleEntry:
    """Record something that happened today. The GM reads everything."""
    faction = known_to if isinstance(known_to, Faction) else None
    return ChronicleEntry.objects.create(
        campaign=actor.campaign,
        day=actor.campaign.today,
        text=text,
        audience=ChronicleEntry.Audience.FACTION if isinstance(known_to, Faction) else known_to,
        faction=faction,
        author=actor.user,
    )
