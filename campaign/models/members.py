from django.db import models

from campaign.models.accounts import LinkQuerySet, OneTimeLink, User
from campaign.models.campaigns import Campaign, Faction


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player", "Player"
    SPECTATOR = "spectator", "Spectator"


class Member(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    factions = models.ManyToManyField(Faction, related_name="players", blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="member_joins_once"),
        ]

    def __str__(self) -> str:
        return f"{self.user} ({self.get_role_display()})"


class Invitation(OneTimeLink):
    """A seat for one person. Revoking it spends it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=10, choices=Role)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    # The GM's reminder of whom it was for.
    note = models.CharField(max_length=60, blank=True)
    author = models.ForeignKey(User, models.PROTECT, related_name="+")

    objects = LinkQuerySet["Invitation"].as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"
