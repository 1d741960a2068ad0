import secrets
from typing import Any

from django.db import models
from django.urls import reverse

from campaign.models import Campaign, User
from rules.engine.codec import FORMAT, Codec
from rules.engine.interface import BattleRules
from rules.registry import BATTLE_RULES


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Battle(models.Model):
    class Status(models.TextChoices):
        LIVE = "live", "Live"
        FINISHED = "finished", "Awaits its aftermath"
        SETTLED = "settled", "Over"
        CALLED_OFF = "called_off", "Called off"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="battles")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=100)
    day = models.IntegerField()
    public = models.BooleanField(default=False)  # Whether those who are not in it may watch.
    status = models.CharField(max_length=20, choices=Status, default=Status.LIVE)
    # A practice battle has no aftermath, and is refereed by the keeper who made it.
    practice = models.BooleanField(default=False)
    keeper = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    # A battle that was fought on paper has a story in place of states and steps.
    on_paper = models.BooleanField(default=False)
    story = models.TextField(blank=True)

    real_dice = models.BooleanField(default=False)
    watch_key = models.CharField(max_length=40, unique=True, default=new_secret)
    # The keys of the links that need no account. Empty while there is no such link.
    table_key = models.CharField(max_length=40, blank=True, db_index=True)
    replay_key = models.CharField(max_length=40, blank=True, db_index=True)

    system_key = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    # JSON kept as text, which msgspec reads straight into the system's own types.
    opening = models.TextField()
    current = models.TextField()
    seed = models.CharField(max_length=40, default=new_secret)
    rerolls = models.JSONField(default=dict, blank=True)  # How many, by each roll's place.
    revision = models.PositiveIntegerField(default=0)  # Rises on every change, undo included.
    length = models.PositiveIntegerField(default=0)  # The steps that stand.

    # Copied from the current state, so that a list of battles need not read any.
    turn = models.PositiveIntegerField(default=0)
    acting = models.PositiveSmallIntegerField(null=True, blank=True)  # An army's number.
    winner = models.PositiveSmallIntegerField(null=True, blank=True)  # A side.
    summary = models.TextField(blank=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="battle_number_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("battle-report" if self.on_paper else "battle-detail")

    def url(self, route: str, *args: object) -> str:
        return reverse(route, args=[self.campaign_id, self.number, *args])

    @property
    def rules(self) -> BattleRules[Any]:
        return BATTLE_RULES[self.system_key]

    @property
    def has_campaigns_rules(self) -> bool:
        """Not so for a battle of regiments, or for one imported from another game."""
        return self.system_key == self.campaign.system_key

    @property
    def codec(self) -> Codec[Any]:
        return Codec(self.rules)

    @property
    def is_open(self) -> bool:
        """Whether its log can still change."""
        return self.status in {self.Status.LIVE, self.Status.FINISHED}

    def state(self) -> Any:
        return self.codec.state(self.current)

    def standing_steps(self) -> models.QuerySet["Step"]:
        return self.steps.filter(struck=False)

    def lock(self) -> None:
        self.refresh_from_db(from_queryset=Battle.objects.select_for_update())


class Step(models.Model):
    """One order, and the events that it caused."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    # The revision that it made. Steps that share one were given together, and are undone together.
    revision = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    order = models.TextField()
    events = models.TextField()
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    rolled = models.BooleanField(default=False)
    struck = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["battle", "number"],
                condition=models.Q(struck=False),
                name="step_number_is_unique",
            ),
        ]

    def __str__(self) -> str:
        return f"Step {self.number}"
