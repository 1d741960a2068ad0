"""The Harrow Contract: a small company of 'Mechs, one mission behind it and one under way."""

from django.db import transaction

from battles.missions.services import mission_start
from battles.models import Battle
from campaign.members.services import member_add
from campaign.models import Campaign, Role, User
from military.models import Army
from muster.samples.story import SEED, Story
from rules.battletech import sample
from rules.battletech.battle.mission import Scenario
from rules.battletech.record_sheet import WeightClass
from rules.battletech.system import BATTLETECH
from rules.calendar import Date
from rules.calendar_presets import GREGORIAN
from rules.missions import Draft
from rules.money import COIN
from units.models import Unit
from units.repairs.services import repair_order


@transaction.atomic
def harrow_contract(gm: User, players: tuple[User, User]) -> Campaign:
    story = Story.begin(
        gm, "The Harrow Contract", BATTLETECH, GREGORIAN, Date(3040, 3, 1), starter_designs=True
    )
    company = story.faction("The Harrow Irregulars", treasury=2_000_000, income=120_000)
    for player in players:
        member_add(actor=story.gm, user=player, role=Role.PLAYER, factions=[company])
    first, second = story.army(company, "Anvil Lance"), story.army(company, "Lantern Lance")
    for lance, models in zip((first, second), sample.LANCES.values(), strict=True):
        for model in models:
            story.veterans(lance, story.campaign.designs.get(name=model), 1)

    story.wait(months=1, days=8)
    flats = _mission(story, first, "The Salt Flats", Scenario.PITCHED_BATTLE, WeightClass.LIGHT)
    story.fight(flats)
    story.settle(flats, {company: 400_000 * COIN})
    story.wait(days=1)
    battered = company.units.filter(wounds__gt=0).exclude(status=Unit.Status.DESTROYED)
    repair_order(actor=story.gm, unit=battered.order_by("-wounds")[0])

    pumps = _mission(story, second, "The Pump House", Scenario.BASE_RAID, WeightClass.MEDIUM)
    story.fight(pumps, until=lambda: pumps.turn == 2)
    return story.campaign


def _mission(
    story: Story, lance: Army, name: str, scenario: Scenario, enemy: WeightClass
) -> Battle:
    draft = Draft(seed=name, picks={"scenario": scenario, "alpha-weight": enemy})
    return mission_start(actor=story.gm, draft=draft, army=lance, name=name, public=True, seed=SEED)
