from functools import cached_property

import msgspec
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse

from rules.calendar import Calendar
from rules.customs import Customs, Words
from rules.money import format_money
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.system import System

validate_colour = RegexValidator(r"\A#[0-9a-f]{6}\Z", "Give a colour such as #2456a6.")


class Campaign(models.Model):
    name = models.CharField(max_length=80)
    system_key = models.CharField(max_length=20)
    house_rules = models.JSONField(default=dict, blank=True)
    currency = models.CharField(max_length=20)
    # Its own copy, so that correcting a preset never moves a live game's dates.
    calendar_data = models.JSONField()
    start_day = models.IntegerField()
    today = models.IntegerField()
    last_battle_number = models.PositiveIntegerField(default=0)
    # Whether players act for their factions at once, or send the GM requests.
    players_manage = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("overview", args=[self.pk])

    @property
    def system(self) -> System:
        return SYSTEMS[self.system_key]

    @property
    def words(self) -> Words:
        return self.system.words

    @property
    def customs(self) -> Customs:
        return self.system.customs

    @cached_property
    def calendar(self) -> Calendar:
        return msgspec.convert(self.calendar_data, Calendar)

    def money(self, amount: int) -> str:
        return format_money(amount, self.currency)

    def lock(self) -> None:
        """Wait for other writers, then catch up with them. Every service starts here."""
        try:
            self.refresh_from_db(from_queryset=Campaign.objects.select_for_update())
        except Campaign.DoesNotExist:
            raise Refusal(f"{self} has been deleted.") from None
        vars(self).pop("calendar", None)


class Faction(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="factions")
    name = models.CharField(max_length=80)
    colour = models.CharField(max_length=7, validators=[validate_colour])
    monthly_income = models.BigIntegerField(default=0)
    # Without books, a faction's units are free, instant and never unpaid.
    keeps_books = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "name"], name="faction_name_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name
