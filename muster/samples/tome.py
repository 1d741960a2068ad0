"""The Ashen March: a Tome campaign in its fifth month."""

from django.db import transaction

from battles.models import Force
from battles.setup.entrants import Entrant
from battles.setup.services import battle_create
from campaign.almanac.services import event_save
from campaign.factions.services import faction_create
from campaign.members.services import member_add
from campaign.models import Campaign, ChronicleEntry, Faction, Role, User
from campaign.viewer import Viewer
from military.armies.services import units_post
from military.characters.services import character_create
from military.models import Army
from military.requests.deeds import Recruit
from military.requests.services import deed_submit
from military.scouting.services import scout_report_give
from military.scouting.sightings import sightings_of
from muster.samples.story import SEED, Story
from muster.samples.world import BorderWar
from rules.board import Square
from rules.calendar import Date
from rules.calendar_presets import HARPTOS
from rules.money import COIN
from rules.tome import sample
from rules.tome.maps import RAVEN_RIDGE
from rules.tome.system import TOME
from units.models import Design, Unit


@transaction.atomic
def ashen_march(gm: User, players: tuple[User, User]) -> Campaign:
    story = Story.begin(gm, "The Ashen March", TOME, HARPTOS, Date(1492, 0, 1))
    vael = story.faction("Margravate of Vael", treasury=1700, income=230)
    horde = story.faction("Red Fang Horde", treasury=1400, income=130)
    company = story.faction("Free Company", treasury=60, income=0)
    barrow = faction_create(actor=story.gm, name="The Barrow Dead", keeps_books=False)
    for player, faction in zip(players, (vael, horde), strict=True):
        member_add(actor=story.gm, user=player, role=Role.PLAYER, factions=[faction])

    column = _sample_army(story, vael, sample.ARMIES[0], side=1)
    host = _sample_army(story, barrow, sample.ARMIES[1], side=2)
    design = story.design
    pikes = design("Pikes", {"race": "human", "armor": "heavy", "elite": 1}, open_to_players=True)
    bows = design("Longbows", {"race": "human", "ranged": "longbow"}, open_to_players=True)
    raiders = design("Gnoll Raiders", {"race": "gnoll", "armor": "medium"}, open_to_players=True)
    worgs = design("Worg Riders", {"race": "goblin", "mount": "worg"}, open_to_players=True)
    slings = design("Goblin Slings", {"race": "goblin", "ranged": "sling"})
    ogres = design("Ogre Maulers", {"race": "ogre", "armor": "medium"})

    silver = story.army(vael, "Silver Host", "Marshal Edric Thane", 2)
    story.veterans(silver, pikes, 5)
    story.veterans(silver, story.campaign.designs.get(name="Knights"), 1)
    warband = story.army(horde, "Red Fang Warband", "Grask One-Ear", 3)
    character_create(actor=story.gm, army=warband, name="Mother Sootclaw", rating=1)
    story.veterans(warband, raiders, 4)
    story.veterans(warband, worgs, 2)
    story.veterans(story.army(company, "The Ragged Band", "Captain Quill", 1), pikes, 2)

    story.wait(days=9)
    story.recruit(silver, bows, 2)
    story.recruit(warband, slings)
    story.wait(months=2, days=15)
    _raven_ridge(story, silver, warband)
    story.wait(days=12)
    story.recruit(warband, ogres)
    story.wait(days=25)
    story.recruit(silver, bows)
    story.recruit(silver, pikes)
    story.wait(days=8)
    war = BorderWar(story, (silver, warband))
    war.send_up_the_reserve()
    story.wait(days=4)
    _news(story, players[0], silver, warband, bows)

    toll_house = battle_create(
        actor=story.gm,
        name=sample.NAME,
        entrants=[column, host],
        board=sample.MAP.board,
        seed=SEED,
    )
    story.fight(toll_house, until=lambda: toll_house.turn == 3)
    war.fight()
    return story.campaign


def _sample_army(story: Story, faction: Faction, book: sample.SampleArmy, *, side: int) -> Entrant:
    army = story.army(faction, book.name, book.commander, book.rating)
    squares: dict[int, Square] = {}
    for troops in book.troops:
        design = story.design(troops.name, troops.design, open_to_players=faction.keeps_books)
        units = story.veterans(army, design, len(troops.squares))
        squares |= {unit.pk: square for unit, square in zip(units, troops.squares, strict=True)}
    control = Force.Control.PLAYERS if faction.players.exists() else Force.Control.GM
    return Entrant(army, side, squares, control=control)


def _raven_ridge(story: Story, silver: Army, warband: Army) -> None:
    host = Unit.objects.filter(posting__army=silver).first()
    character_create(
        actor=story.gm, army=silver, name="Wren Ashdown", rating=1, level=6, hero=True, unit=host
    )
    battle = battle_create(
        actor=story.gm,
        name="Battle of Raven Ridge",
        entrants=[Entrant(warband, 1), Entrant(silver, 2)],
        board=RAVEN_RIDGE.board,
        public=True,
        seed=SEED,
    )
    story.fight(battle)
    story.settle(battle, {silver.faction: 120 * COIN})
    for army in (silver, warband):
        strays = army.faction.units.filter(posting=None)
        units_post(actor=story.gm, units=strays, army=army)


def _news(story: Story, player: User, silver: Army, warband: Army, bows: Design) -> None:
    """Something in the inbox, on the calendar and from the scouts."""
    campaign, vael = story.campaign, silver.faction
    margrave = Viewer.of(campaign.members.get(user=player))
    deed_submit(actor=margrave, deed=Recruit(campaign, vael, bows, 2, army=silver))
    event_save(
        actor=story.gm,
        day=campaign.today + 9,
        text="The truce with the Red Fang ends.",
        known_to=ChronicleEntry.Audience.EVERYONE,
    )
    scout_report_give(
        actor=story.gm,
        faction=vael,
        army=warband,
        day=campaign.today - 4,
        rough=True,
        army_name=warband.name,
        sightings=sightings_of(warband, rough=True),
        remarks="Licking their wounds north of the ridge. Something very large is being drilled.",
    )
