from dataclasses import dataclass

from django.db.models import Q

from campaign.models import Campaign, Member, Role, User


@dataclass(frozen=True)
class Viewer:
    """Someone in a campaign: who is looking at a page, or on whose word a service acts."""

    campaign: Campaign
    user: User
    role: Role
    faction_ids: frozenset[int] = frozenset()
    # True while a GM looks through this viewer's eyes. Nothing may be written on their behalf.
    read_only: bool = False

    @classmethod
    def of(cls, member: Member) -> "Viewer":
        role = Role(member.role)
        factions = member.factions.values_list("pk", flat=True) if role == Role.PLAYER else []
        return cls(member.campaign, member.user, role, frozenset(factions))

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    def knows(self, faction_id: int | None) -> bool:
        """Whether this faction's secrets are open to the viewer."""
        return self.is_gm or faction_id in self.faction_ids

    def known(self, faction: str = "faction") -> Q:
        """A filter for the rows of such factions, given the lookup that leads to the faction."""
        if self.is_gm:
            return Q(**{f"{faction}__campaign": self.campaign})
        return Q(**{f"{faction}__in": self.faction_ids})
