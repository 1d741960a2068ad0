"""The Tessaly Rising: a Star Wars RPG campaign in its third month, on a moon of our own."""

from django.db import transaction

from battles.models import Force
from battles.setup.entrants import Entrant
from battles.setup.services import battle_create
from campaign.almanac.services import event_save
from campaign.members.services import member_add
from campaign.models import Campaign, ChronicleEntry, Faction, Role, User
from military.models import Army
from muster.samples.story import SEED, Story
from rules.calendar import Date
from rules.calendar_presets import GALACTIC
from rules.money import COIN
from rules.questions import Answers
from rules.swrpg import sample
from rules.swrpg.maps import FREIGHT_PORT
from rules.swrpg.system import SWRPG
from rules.swrpg.units import STARTER_DESIGNS
from rules.swrpg.units.effect_questions import EFFECTS
from rules.swrpg.units.own_talents import TALENT
from units.designs.services import part_create
from units.models import Design

SPOTTERS: Answers = {
    "description": "After a maneuver, it and its Close allies add a Boost until its next turn.",
    "surcharge": 15,
    **EFFECTS.joined(
        [
            {
                "hook": "boosts",
                "activation": "maneuver",
                "duration": "until_next_turn",
                "recipients": "close_allies",
            }
        ]
    ),
}


@transaction.atomic
def tessaly_rising(gm: User, players: tuple[User, User]) -> Campaign:
    story = Story.begin(gm, "The Tessaly Rising", SWRPG, GALACTIC, Date(2, 1, 1))
    league = story.faction("Free Tessaly League", treasury=60_000, income=9_000)
    combine = story.faction("Orrery Mining Combine", treasury=90_000, income=8_000)
    for player, faction in zip(players, (league, combine), strict=True):
        member_add(actor=story.gm, user=player, role=Role.PLAYER, factions=[faction])

    volunteers = _sample_army(story, league, sample.ARMIES[0], side=1)
    security = _sample_army(story, combine, sample.ARMIES[1], side=2)
    spotters = part_create(actor=story.gm, kind=TALENT, name="Spotter Drones", answers=SPOTTERS)
    surveyors = story.design(
        "Survey Irregulars",
        {"size": 2, "quality": 3, "armament": 3, spotters.key: True}
        | {"commander": "Chief Surveyor Ilo Brannock", "leadership": 1},
        open_to_players=True,
    )
    dockers, watch = story.army(league, "Dockers' Brigade"), story.army(combine, "Port Watch")
    story.veterans(dockers, surveyors, 1)
    story.veterans(dockers, _starter(story, "Insurgent Cell"), 2)
    story.veterans(watch, story.campaign.designs.get(name="Security Droids"), 2)

    story.wait(months=1, days=20)
    _dock_strike(story, dockers, watch)
    story.wait(days=6)
    story.recruit(dockers, _starter(story, "Speeder Scouts"))
    story.recruit(watch, _starter(story, "Siege Walker"))
    story.wait(days=12)
    story.recruit(dockers, surveyors)
    event_save(
        actor=story.gm,
        day=story.campaign.today + 11,
        text="The Combine's ore convoy makes orbit.",
        known_to=ChronicleEntry.Audience.EVERYONE,
    )
    relay = battle_create(
        actor=story.gm,
        name=sample.NAME,
        entrants=[volunteers, security],
        board=sample.MAP.board,
        particulars=sample.PARTICULARS,
        seed=SEED,
    )
    story.fight(relay, until=lambda: relay.turn == 2)
    return story.campaign


def _starter(story: Story, name: str) -> Design:
    return story.design(name, STARTER_DESIGNS[name], open_to_players=True)


def _sample_army(story: Story, faction: Faction, book: sample.SampleArmy, *, side: int) -> Entrant:
    army, squares = story.army(faction, book.name), {}
    for troops in book.troops:
        design = story.design(troops.name, troops.design, open_to_players=True)
        (unit,) = story.veterans(army, design, 1)
        squares[unit.pk] = troops.square
    return Entrant(army, side, squares, control=Force.Control.PLAYERS)


def _dock_strike(story: Story, dockers: Army, watch: Army) -> None:
    battle = battle_create(
        actor=story.gm,
        name="The Dock Strike",
        entrants=[Entrant(dockers, 1), Entrant(watch, 2)],
        board=FREIGHT_PORT.board,
        public=True,
        seed=SEED,
    )
    story.fight(battle)
    story.settle(battle, {dockers.faction: 4_000 * COIN})
