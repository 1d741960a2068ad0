from django.db import models

from campaign.models.accounts import User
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
