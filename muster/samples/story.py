"""Tells a sample campaign's story through the same services that a GM's clicks call."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Self

from battles.aftermath.services import aftermath_apply
from battles.aftermath.verdicts import verdicts_as_fought
from battles.models import Battle
from battles.play.services import battle_order
from campaign.campaigns.services import campaign_create
from campaign.clock.services import clock_advance
from campaign.factions.services import faction_create
from campaign.models import Faction, User
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from military.fates.services import Fate
from military.models import Army
from rules.calendar import Calendar, Date
from rules.money import COIN
from rules.questions import Answers
from rules.system import System
from units.designs.services import design_create
from units.models import Design, Unit
from units.recruits.services import units_recruit

SEED = "The dice of a sample need not be secret."


class Story:
    def __init__(self, gm: Viewer) -> None:
        self.gm = gm
        self.campaign = gm.campaign
        self.rng = Random(1)

    @classmethod
    def begin(
        cls,
        gm: User,
        name: str,
        system: System,
        calendar: Calendar,
        start: Date,
        *,
        starter_designs: bool = False,
    ) -> Self:
        """In a new campaign, with no house rules."""
        return cls(
            campaign_create(
                creator=gm,
                name=name,
                system_key=system.key,
                calendar=calendar,
                start_day=calendar.day(start),
                currency=system.currency,
                house_rules={},
                starter_designs=starter_designs,
            )
        )

    def wait(self, *, months: int = 0, days: int = 0) -> None:
        today = self.campaign.today
        to_day = self.campaign.calendar.add_months(today, months) + days
        clock_advance(actor=self.gm, from_day=today, to_day=to_day)

    def faction(self, name: str, *, treasury: int, income: int) -> Faction:
        return faction_create(
            actor=self.gm, name=name, treasury=treasury * COIN, monthly_income=income * COIN
        )

    def design(self, name: str, answers: Answers, *, open_to_players: bool = False) -> Design:
        return design_create(
            actor=self.gm, name=name, answers=answers, open_to_players=open_to_players
        )

    def army(self, faction: Faction, name: str, commander: str = "", rating: int = 1) -> Army:
        return army_create(
            actor=self.gm, faction=faction, name=name, commander=commander, rating=rating
        )

    def veterans(self, army: Army, design: Design, count: int) -> list[Unit]:
        """Units that were trained and paid for before the story began."""
        units = units_recruit(
            actor=self.gm,
            faction=army.faction,
            design=design,
            count=count,
            charge_levy=False,
            days_left=0,
            waiver=True,
        )
        units_post(actor=self.gm, units=units, army=army)
        return units

    def recruit(self, army: Army, design: Design, count: int = 1) -> None:
        units = units_recruit(
            actor=self.gm, faction=army.faction, design=design, count=count, waiver=True
        )
        units_post(actor=self.gm, units=units, army=army)

    def fight(self, battle: Battle, *, until: Callable[[], bool] = lambda: False) -> None:
        while battle.status == Battle.Status.LIVE and not until():
            order = battle.rules.choose(battle.state(), self.rng)
            battle_order(actor=self.gm, battle=battle, revision=battle.revision, orders=[order])

    def settle(self, battle: Battle, loot: dict[Faction, int]) -> None:
        """The broken re-form, and the uncontrolled go home."""
        fates = {Unit.Status.BROKEN: Fate.REFORM, Unit.Status.UNCONTROLLED: Fate.GO_HOME}
        if self.campaign.system.customs.regroups:
            del fates[Unit.Status.BROKEN]  # They come back by themselves.
        verdicts = {
            number: replace(verdict, fate=fates.get(verdict.status))
            for number, verdict in verdicts_as_fought(battle).items()
        }
        aftermath_apply(
            actor=self.gm, battle=battle, revision=battle.revision, verdicts=verdicts, loot=loot
        )
