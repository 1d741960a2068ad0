import html
import re
from urllib.parse import urljoin

import pytest
from django.urls import reverse

from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand
from military.models import Request
from military.requests.deeds import Disband, FormArmy, Move, Recruit, Transfer
from military.requests.services import (
    MOST_PENDING,
    deed_submit,
    request_approve,
    request_decline,
    request_withdraw,
)
from rules.refusal import Refusal
from tests.clock import queries_of
from tests.factories import ArmyFactory, DesignFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def pikes(campaign):
    """Levy 60, upkeep 6."""
    return DesignFactory(campaign=campaign, name="Pikes", open_to_players=True)


@pytest.fixture(params=["by request", "directly"])
def mode(request, campaign):
    campaign.players_manage = request.param == "directly"
    campaign.save()
    return request.param


@pytest.fixture
def send(mode, gm, player, signed_in):
    """Posts a player's form, and has the GM approve it if it became a request."""

    def post(route, data, **query):
        address = reverse(route, args=[gm.campaign.pk], query=query)
        assert signed_in(player).post(address, data).status_code == 302
        assert Request.objects.count() == (mode == "by request")
        for asked in Request.objects.all():
            signed_in(gm).post(reverse("request-approve", args=[gm.campaign.pk, asked.pk]))

    return post


def test_a_player_recruits_at_the_full_levy_and_training(send, vael, pikes):
    powers = {"free": "on", "days_left": 0, "waiver": "on"}
    send("unit-recruit", {"faction": vael.pk, "design": pikes.pk, "count": 2} | powers)
    assert [unit.status for unit in vael.units.all()] == ["training", "training"]
    assert balance(vael) == 880_00


def test_a_player_disbands(send, vael):
    going, _ = UnitFactory.create_batch(2, faction=vael)
    send("request-create", {"units": [going.pk]}, kind="disband")
    assert [unit.status for unit in vael.units.all()] == ["disbanded", "ready"]


@pytest.mark.parametrize("into_an_army", [True, False])
def test_a_player_moves_units(send, vael, into_an_army):
    unit, host = (
        UnitFactory(faction=vael, army=ArmyFactory(faction=vael)),
        ArmyFactory(faction=vael),
    )
    data = {"units": [unit.pk], "army": host.pk if into_an_army else ""}
    send("request-create", data, kind="move")
    assert vael.units.values_list("posting__army", flat=True).get() == (data["army"] or None)


def test_a_player_forms_an_army(send, vael):
    unit = UnitFactory(faction=vael)
    send("request-create", {"units": [unit.pk], "name": "Silver Host"}, kind="form-army")
    assert vael.units.get().posting.army.name == "Silver Host"


def test_a_player_sends_money(send, vael, horde):
    send("request-create", {"recipient": horde.pk, "amount": "12.50"}, kind="transfer")
    assert (balance(vael), balance(horde)) == (987_50, 512_50)


def test_the_rules_bind_players(mode, campaign, player, vael, horde, pikes):
    engaged = ArmyFactory(faction=vael, name="Host")
    fighting = UnitFactory(faction=vael, army=engaged, in_battle=True)
    spare = UnitFactory(faction=vael)
    forbidden = [
        (Recruit(campaign, horde, pikes, 1), "only for your own"),
        (Recruit(campaign, vael, pikes, 17), "20 gp short"),
        (Recruit(campaign, vael, DesignFactory(campaign=campaign), 1), "not open"),
        (Recruit(campaign, vael, pikes, 1, army=engaged), "in a battle"),
        (Disband(campaign, vael, [spare, fighting]), "in a battle"),
        (Disband(campaign, vael, [UnitFactory(faction=horde)]), "no longer serves"),
        (Move(campaign, vael, [spare], engaged), "in a battle"),
        (Move(campaign, vael, [spare], ArmyFactory(faction=horde)), "does not serve"),
        (Move(campaign, vael, [spare], None), "already in no army"),
        (FormArmy(campaign, vael, [], "host"), "already has"),
        (Transfer(campaign, vael, horde, 1000_01), "0.01 gp short"),
        (Transfer(campaign, vael, horde, 0), "above 0"),
    ]
    for deed, reason in forbidden:
        with pytest.raises(Refusal, match=reason):
            deed_submit(actor=player, deed=deed)
    assert (balance(vael), Request.objects.count()) == (1000_00, 0)


@pytest.fixture
def asked(campaign, player, vael, pikes):
    return deed_submit(actor=player, deed=Recruit(campaign, vael, pikes, 2), note="For the ford")


def test_a_design_that_needs_a_waiver_is_not_for_players(mode, campaign, player, vael, signed_in):
    ogres = DesignFactory(campaign=campaign, answers={"race": "ogre"}, open_to_players=True)
    form = {"faction": vael.pk, "design": ogres.pk, "count": 1, "waiver": "on"}
    page = signed_in(player).post(reverse("unit-recruit", args=[campaign.pk]), form)
    assert "Only the GM can recruit it." in page.text
    assert (Request.objects.count(), Unit.objects.count()) == (0, 0)


def test_a_request_waits_for_the_gm_and_acts_once(gm, player, vael, asked):
    assert not vael.units.exists()
    with pytest.raises(Refusal, match="Only the GM"):
        request_approve(actor=player, asked=asked)
    second_tab = Request.objects.get()
    request_approve(actor=gm, asked=asked)
    with pytest.raises(Refusal, match="already approved"):
        request_approve(actor=gm, asked=second_tab)
    assert (vael.units.count(), balance(vael)) == (2, 880_00)


def test_the_gm_cannot_approve_what_has_become_unaffordable(gm, vael, asked, signed_in):
    ledger_post_by_hand(actor=gm, faction=vael, amount=-900_00, memo="Fire")
    with pytest.raises(Refusal, match=r"gone stale\. It takes 120 gp, and Vael is 20 gp short"):
        request_approve(actor=gm, asked=asked)
    page = signed_in(gm).get(reverse("request-list", args=[gm.campaign.pk])).text
    assert "Stale" in page
    assert ">Approve<" not in page


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"open_to_players": False}, "not open"),
        ({"answers": {"race": "human", "armor": "heavy"}}, "risen from 120 gp"),
    ],
)
def test_a_changed_design_makes_a_request_stale(gm, pikes, asked, change, reason):
    gm.campaign.designs.update(**change)
    with pytest.raises(Refusal, match=reason):
        request_approve(actor=gm, asked=asked)


def test_a_captured_units_new_name_stays_secret(campaign, player, vael, horde, signed_in):
    deed_submit(
        actor=player, deed=Disband(campaign, vael, UnitFactory.create_batch(6, faction=vael))
    )
    Unit.objects.update(faction=horde, name="Thralls")
    page = signed_in(player).get(reverse("request-list", args=[campaign.pk])).text
    assert "no longer serves Vael" in page
    assert "Thralls" not in page


def test_the_overview_offers_the_request_and_the_player_reads_the_answer(
    gm, player, asked, signed_in
):
    page = signed_in(gm).get(gm.campaign.get_absolute_url()).text
    assert "Vael asks to recruit 2 × Pikes." in page
    assert "120 gp now, 12 gp a month" in page
    request_decline(actor=gm, asked=asked, answer="Not <b>now</b>")
    for route in ("request-list", "overview"):
        page = signed_in(player).get(reverse(route, args=[gm.campaign.pk])).text
        assert "Not &lt;b&gt;now" in page


def test_only_its_own_faction_withdraws_a_request(gm, player, rival, asked):
    with pytest.raises(Refusal, match="own players"):
        request_withdraw(actor=rival, asked=asked)
    request_withdraw(actor=player, asked=asked)
    with pytest.raises(Refusal, match="already withdrawn"):
        request_approve(actor=gm, asked=asked)


def test_a_faction_cannot_flood_the_inbox(campaign, player, vael, horde):
    deed = Transfer(campaign, vael, horde, 1)
    for _ in range(MOST_PENDING):
        deed_submit(actor=player, deed=deed)
    with pytest.raises(Refusal, match="Withdraw one first"):
        deed_submit(actor=player, deed=deed)


def test_the_forms_say_what_a_player_can_afford(player, horde, pikes, signed_in):
    def page(route, **query):
        return signed_in(player).get(reverse(route, args=[player.campaign.pk]), query).text

    assert "Vael can afford it" in page("unit-recruit", count=16)
    assert "Treasury runs dry" in page("unit-recruit", count=16)
    assert "Vael is 20 gp short" in page("unit-recruit", count=17)
    assert "750 gp" in page("request-create", kind="transfer", recipient=horde.pk, amount=250)


def test_the_gm_chooses_whether_players_manage(gm, signed_in):
    preset = gm.campaign.system.presets[0]
    rules = {key: value for key, value in preset.answers.items() if value is not None}
    data = {"name": "War", "currency": "gp", "preset": preset.key, "players_manage": "on"}
    signed_in(gm).post(reverse("campaign-settings", args=[gm.campaign.pk]), rules | data)
    gm.campaign.refresh_from_db()
    assert gm.campaign.players_manage


def test_more_units_take_no_more_queries(campaign, player, vael, signed_in):
    client, army = signed_in(player), ArmyFactory(faction=vael)

    def queries(count):
        Request.objects.all().delete()
        units = UnitFactory.create_batch(count, faction=vael, army=army)
        deed_submit(actor=player, deed=Disband(campaign, vael, units))
        return [
            queries_of(lambda r=route: client.get(reverse(r, args=[campaign.pk]), {"kind": "move"}))
            for route in ("request-create", "request-list")
        ]

    assert queries(1) == queries(8)


def test_the_army_that_a_player_starts_from_is_filled_in(player, vael, pikes, signed_in):
    client, army = signed_in(player), ArmyFactory(faction=vael)
    choice = reverse("request-create", args=[vael.campaign_id])
    page = client.get(choice, {"army": army.pk}).text

    links = [html.unescape(link) for link in re.findall('"stretched-link" href="(.*?)"', page)]

    recruit, move, *_ = (client.get(urljoin(choice, link)).context["form"] for link in links)
    assert recruit["army"].value() == move["army"].value() == str(army.pk)


def test_the_unit_that_a_player_starts_from_heads_the_list(player, vael, signed_in):
    first, second = UnitFactory.create_batch(2, faction=vael)
    address = reverse("request-create", args=[vael.campaign_id])

    page = signed_in(player).get(address, {"kind": "move", "units": [second.pk, "junk"]})

    boxes = [box.data for box in page.context["form"]["units"]]
    assert [(box["value"], box["selected"]) for box in boxes] == [
        (second.pk, True),
        (first.pk, False),
    ]
