import factory
import msgspec
from factory.django import DjangoModelFactory

from campaign.models import Campaign, Faction, LedgerEntry, Member, Role, User
from campaign.viewer import Viewer
from military.models import Army, Character, Posting
from rules.calendar import Date
from rules.calendar_presets import HARPTOS
from units.models import Design, Unit

FIRST_OF_HAMMER = HARPTOS.day(Date(1492, 0, 1))
FOOTMEN = {"race": "human", "armor": "medium"}  # HP 3, Damage 2, levy 60, 1 month, upkeep 6.


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user{}".format)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = factory.Sequence("Campaign {}".format)
    system_key = "tome"
    currency = "gp"
    calendar_data = msgspec.to_builtins(HARPTOS)
    start_day = today = FIRST_OF_HAMMER


class FactionFactory(DjangoModelFactory):
    class Meta:
        model = Faction
        skip_postgeneration_save = True

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Faction {}".format)
    colour = "#2456a6"

    @factory.post_generation
    def treasury(self, create, amount):
        if amount:
            self.ledger.create(
                day=self.campaign.today, kind=LedgerEntry.Kind.OPENING, amount=amount, memo="Chest"
            )


class DesignFactory(DjangoModelFactory):
    class Meta:
        model = Design

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Design {}".format)
    answers = FOOTMEN


class UnitFactory(DjangoModelFactory):
    class Meta:
        model = Unit
        skip_postgeneration_save = True

    faction = factory.SubFactory(FactionFactory)
    name = factory.Sequence("Unit {}".format)
    answers = FOOTMEN
    design = factory.SubFactory(
        DesignFactory,
        campaign=factory.SelfAttribute("..faction.campaign"),
        answers=factory.SelfAttribute("..answers"),
    )
    status = Unit.Status.READY
    training_day = ready_day = factory.SelfAttribute("faction.campaign.today")
    payroll_day = factory.SelfAttribute("ready_day")

    @factory.lazy_attribute
    def sheet_data(self):
        campaign = self.faction.campaign
        sheet = campaign.system.units.sheet(self.answers, [], campaign.house_rules)
        return msgspec.to_builtins(sheet)

    @factory.post_generation
    def army(self, create, army):
        if army:
            Posting.objects.create(unit=self, army=army)


class ArmyFactory(DjangoModelFactory):
    class Meta:
        model = Army

    faction = factory.SubFactory(FactionFactory)
    name = factory.Sequence("Army {}".format)


class CharacterFactory(DjangoModelFactory):
    class Meta:
        model = Character

    army = factory.SubFactory(ArmyFactory)
    name = factory.Sequence("Captain {}".format)


def seat(campaign, role=Role.GM, *factions):
    """A new member of the campaign, as a viewer."""
    member = Member.objects.create(campaign=campaign, user=UserFactory(), role=role)
    member.factions.set(factions)
    return Viewer.of(member)
