"""What is raced and interrupted. Each yields, for ever, a form that is good as things stand."""

from collections.abc import Iterator
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from battles.aftermath.forms import AftermathForm
from battles.aftermath.reversal import aftermath_reverse
from battles.models import Battle
from battles.play.services import Stretch, battle_autoplay
from benchmarks.stage import client_of, joined_battle, new_campaign
from campaign.accounts.services import sample_user_create
from campaign.clock.services import clock_advance
from campaign.factions.services import faction_create
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand
from campaign.members.services import member_add
from campaign.models import Campaign, Role, User
from campaign.viewer import Viewer
from muster.archive.writing import archive_of, pack
from rules.engine.codec import encode
from units.recruits.services import units_recruit

Forms = Iterator[tuple[Client, str, dict[str, object]]]


def orders() -> Forms:
    rng = Random(1)
    while True:
        gm = new_campaign()
        battle, client = joined_battle(gm, units=20), client_of(gm)
        while battle.status == Battle.Status.LIVE:
            order = encode([battle.rules.choose(battle.state(), rng)])
            yield client, battle.url("battle-order"), {"revision": battle.revision, "orders": order}
            battle.refresh_from_db()


def advances() -> Forms:
    gm = _with_a_payroll(units=200)
    client, campaign = client_of(gm), gm.campaign
    while True:
        days = {"from_day": campaign.today, "to_day": campaign.today + 62}
        yield client, reverse("advance-confirm", args=[campaign.pk]), {**days}
        campaign.refresh_from_db()


def purchases(*, affordable: int) -> Forms:
    """By a player whose treasury holds the price of so many."""
    gm = new_campaign()
    campaign, faction = gm.campaign, faction_create(actor=gm, name="Buyers")
    Campaign.objects.filter(pk=campaign.pk).update(players_manage=True)
    campaign.designs.update(open_to_players=True)
    design, user = campaign.designs.all()[0], sample_user_create(name="Buyer")
    client = client_of(
        Viewer.of(member_add(actor=gm, user=user, role=Role.PLAYER, factions=[faction]))
    )
    price = units_recruit(actor=gm, faction=faction, design=design)[0].sheet.price
    while True:
        if lacking := affordable * price - balance(faction):
            ledger_post_by_hand(actor=gm, faction=faction, amount=lacking, memo="Taxes")
        form = {"faction": faction.pk, "design": design.pk, "count": 1}
        yield client, reverse("unit-recruit", args=[campaign.pk]), {**form}


def aftermaths() -> Forms:
    """One battle serves throughout, since an aftermath can be reversed."""
    gm, rng = new_campaign(), Random(1)
    battle, client = joined_battle(gm, units=20), client_of(gm)
    while battle.status == Battle.Status.LIVE:
        battle_autoplay(
            actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE, rng=rng
        )
    while True:
        form = AftermathForm(None, campaign=gm.campaign, battle=battle)
        shown = {field.name: field.value() for field in form if field.value() is not None}
        yield client, battle.url("battle-aftermath"), shown
        battle.refresh_from_db()
        if battle.status == Battle.Status.SETTLED:
            aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)


def imports() -> Forms:
    gm = _with_a_payroll(units=30)
    clock_advance(actor=gm, from_day=0, to_day=100)
    User.objects.filter(pk=gm.user.pk).update(may_create_campaigns=True)
    client, archive = client_of(gm), pack(archive_of(gm))
    while True:
        yield client, reverse("archive-import"), {"file": SimpleUploadedFile("war.zip", archive)}


def _with_a_payroll(*, units: int) -> Viewer:
    gm = new_campaign()
    faction = faction_create(actor=gm, name="Payers", treasury=10**11, monthly_income=1000_00)
    design = gm.campaign.designs.all()[0]
    units_recruit(actor=gm, faction=faction, design=design, count=units, days_left=0)
    return gm
