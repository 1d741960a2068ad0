"""A campaign with a secret planted in everything, and the people who come to look at it."""

from dataclasses import dataclass

from django.db.models import Model

from battles.maps.services import map_save
from battles.setup.entrants import Enemy, Entrant
from battles.setup.services import battle_create
from battles.tools.services import Link, battle_share
from campaign.accounts.services import reset_link_create, set_up_link_create, sign_in_link_create
from campaign.almanac.services import event_save
from campaign.chronicle.services import chronicle_write
from campaign.clock.services import clock_advance
from campaign.members.services import invitation_create
from campaign.models import ChronicleEntry, LedgerEntry, Role
from campaign.recurring.services import recurring_save
from campaign.viewer import Viewer
from military.requests.deeds import Disband
from military.requests.services import deed_submit
from military.scouting.services import scout_report_give
from tests.battles.fields import plain
from tests.built_once import built_once
from tests.factories import (
    ArmyFactory,
    CampaignFactory,
    CharacterFactory,
    DesignFactory,
    FactionFactory,
    UnitFactory,
    UserFactory,
    seat,
)
from tests.muster.routes.war import War
from tests.worlds import small_world
from units.models import CustomPart, Unit

# Each secret, and who may be sent it.
SECRETS = {
    "vaelsecret": {"gm", "player"},
    "918,273": {"gm", "player"},  # Vael's opening treasury.
    "73,519": {"gm", "player"},  # The troops of its hidden regiment.
    "73519": {"gm", "player"},
    "137.3": {"gm", "player"},  # Where its revealed regiment is marching to.
    "hordesecret": {"gm", "rival"},
    "546,372": {"gm", "rival"},
    "64,827": {"gm", "rival"},
    "64827": {"gm", "rival"},
    "461.9": {"gm", "rival"},
    "clashsecret": {"gm", "player", "rival"},
    "gmsecret": {"gm"},
    "elsewheresecret": {"stranger"},
    "seedsecret": set(),
}


@dataclass
class World:
    people: dict[str, Viewer | None]
    arguments: dict[str, object]  # What to put in an address.
    form: dict[str, object]  # A form that names the player's things in every field it can.
    queries: dict[str, dict[str, object]]  # What some routes need after the question mark.
    war: War


@built_once
def build_world():
    campaign = CampaignFactory()
    gm = seat(campaign)
    vael, army, unit = _faction(gm, "Vael", "vaelsecret", 918_273_00)
    horde, warband, _ = _faction(gm, "Horde", "hordesecret", 546_372_00)
    stranger = seat(CampaignFactory(name="elsewheresecret"))
    small_world(stranger)
    _faction(stranger, "elsewheresecret", "elsewheresecret", 100_00)
    player = seat(campaign, Role.PLAYER, vael)

    chronicle_write(actor=gm, text="gmsecret", known_to=ChronicleEntry.Audience.GM)
    design = DesignFactory(campaign=campaign, name="gmsecret design")
    part = CustomPart.objects.create(
        campaign=campaign, kind="ability", key="custom_1", name="gmsecret ability", answers={}
    )
    invitation, token = invitation_create(actor=gm, role=Role.PLAYER, faction=vael, note="gmsecret")
    war = War(gm, vael, horde)
    clock_advance(actor=gm, from_day=campaign.today, to_day=campaign.today + 40)
    war.march()

    tomorrow = campaign.today + 1
    event = event_save(actor=gm, day=tomorrow, text="gmsecret", known_to=ChronicleEntry.Audience.GM)
    for faction in (horde, vael):
        secret = f"{faction}secret".lower()
        event_save(actor=gm, day=tomorrow, text=f"{secret} feast", known_to=faction)
        payment = recurring_save(
            actor=gm, source=None, target=faction, amount=1_00, memo=secret, first_day=tomorrow
        )

    for faction in (vael, horde):
        _revealed_unit(faction)

    vanguard = ArmyFactory(faction=vael, name="vaelsecret vanguard")
    UnitFactory(faction=vael, army=vanguard, name="vaelsecret scouts")
    battle = battle_create(
        actor=gm,
        name="vaelsecret ambush",
        entrants=[
            Entrant(vanguard, 1),
            Entrant(Enemy("Wolves", {DesignFactory(campaign=campaign): 1}), 2),
        ],
        board=campaign.system.battles.MAPS[0].board,
        seed="seedsecret",
    )

    open_battle = _open_battle(gm, vael, horde)
    war.fight(player)

    ids = {"faction": vael.pk, "army": army.pk, "unit": unit.pk, "design": design.pk}
    return World(
        people={
            "gm": gm,
            "player": player,
            "rival": seat(campaign, Role.PLAYER, horde),
            "spectator": seat(campaign, Role.SPECTATOR),
            "stranger": stranger,
            "visitor": None,
        },
        arguments={f"{name}_id": pk for name, pk in ids.items()}
        | war.arguments()
        | {
            "campaign_id": campaign.pk,
            "battle_id": battle.number,
            "character_id": army.characters.get().pk,
            "entry_id": vael.ledger.get(kind=LedgerEntry.Kind.PAY).pk,
            "request_id": deed_submit(
                actor=player, deed=Disband(campaign, vael, [unit]), note="vaelsecret note"
            ).pk,
            "report_id": scout_report_give(
                actor=gm,
                faction=vael,
                army=warband,
                day=campaign.today,
                rough=True,
                army_name="vaelsecret sighting",
                sightings=[],
            ).pk,
            "advance_id": campaign.advances.first().pk,
            "invitation_id": invitation.pk,
            "member_id": campaign.members.get(user=player.user).pk,
            "event_id": event.pk,
            "payment_id": payment.pk,
            "honour_id": unit.honours.create(day=campaign.today, title="vaelsecret honour").pk,
            "part_id": part.pk,
            "map_id": map_save(actor=gm, name="gmsecret map", board=plain()).pk,
            "user_id": player.user.pk,
            "key": "end",
            "open_battle": open_battle.number,
            "battle-watch": {"key": battle.watch_key},
            "table-screen": {"key": open_battle.table_key},
            "table-watch": {"key": open_battle.table_key},
            "shared-replay": {"key": open_battle.replay_key},
            "invitation-accept": {"token": token},
            "password-reset": {"token": reset_link_create(user=UserFactory())},
            "set-up": {"token": _token(set_up_link_create())},
            "sign-in-link": {"token": _token(sign_in_link_create(user=UserFactory()))},
        },
        queries=war.queries(),
        war=war,
        form=ids
        | war.form()
        | {f"{name}s": pk for name, pk in ids.items()}
        | {f"army_{army.pk}": 1, f"design_{design.pk}": 1}
        | {"name": "Intruder", "text": "Intruder", "memo": "Intruder", "colour": "#000000"}
        | {"count": 1, "amount": 1, "rating": 1, "level": 1, "revision": battle.revision}
        | {"role": "player", "audience": "faction", "orders": '[{"type": "Begin"}]'},
    )


def _faction(gm, name, secret, treasury):
    faction = FactionFactory(campaign=gm.campaign, name=name, treasury=treasury)
    army = ArmyFactory(faction=faction, name=f"{secret} army")
    CharacterFactory(army=army, name=f"{secret} captain", commands=True)
    unit = UnitFactory(
        faction=faction,
        army=army,
        name=f"{secret} pikes",
        public_note=f"{secret} note",
        gm_note="gmsecret note",
    )
    UnitFactory(faction=faction, name=f"{secret} stragglers", status=Unit.Status.BROKEN)
    UnitFactory(
        faction=faction,
        name=f"{secret} recruits",
        status=Unit.Status.TRAINING,
        ready_day=gm.campaign.today + 90,
    )
    chronicle_write(actor=gm, text=f"{secret} plans", known_to=faction)
    return faction, army, unit


def _revealed_unit(faction):
    """All may know its name, figures and public note, and nothing else about it."""
    secret = f"{faction}secret".lower()
    unit = UnitFactory(
        faction=faction,
        design=DesignFactory(campaign=faction.campaign, name=f"{secret} pattern"),
        army=ArmyFactory(faction=faction, name=f"{secret} garrison"),
        name=f"Heralds of {faction}",
        revealed=True,
        gm_note="gmsecret note",
    )
    unit.honours.create(day=faction.campaign.today, title=f"{secret} honour")


def _open_battle(gm, vael, horde):
    """A battle that all may watch, in which each side hides a reserve."""
    entrants = []
    for side, faction in enumerate((vael, horde), 1):
        army = ArmyFactory(faction=faction)
        UnitFactory(faction=faction, army=army)
        reserve = UnitFactory(faction=faction, army=army, name=f"{faction}secret reserve")
        entrants.append(Entrant(army, side, hidden={reserve.pk}))
    board = gm.campaign.system.battles.MAPS[0].board
    battle = battle_create(
        actor=gm, name="In the open", entrants=entrants, board=board, public=True, seed="seedsecret"
    )
    for link in Link:
        battle_share(actor=gm, battle=battle, link=link, shared=True)
    return battle


def _token(path):
    return path.split("/")[-2]


def everything_in(campaign):
    """Every row that belongs to the campaign, or that points at one that does."""
    rows = {}

    def collect(model: type[Model], lookup, path):
        found = model._base_manager.filter(**{lookup: campaign.pk}).order_by("pk").values()
        rows[model._meta.label, lookup] = list(found)
        for relation in model._meta.get_fields(include_hidden=True):
            is_backward = relation.auto_created and not relation.concrete
            if is_backward and not relation.many_to_many and relation.related_model not in path:
                onward = f"{relation.field.name}__{lookup}"
                collect(relation.related_model, onward, {*path, relation.related_model})

    collect(type(campaign), "pk", {type(campaign)})
    return rows
