import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.colours import PALETTE
from campaign.factions.services import faction_create
from campaign.ledger.selectors import balance
from campaign.models import Role
from campaign.visibility import visible_chronicle
from rules.refusal import Refusal
from tests.factories import FactionFactory, seat

FORM = {"name": "Dunmere", "colour": "#2F6F45", "treasury": "1200.50", "monthly_income": "80"}


def test_a_new_faction_opens_its_ledger_with_its_treasury(gm, signed_in):
    signed_in(gm).post(reverse("faction-create", args=[gm.campaign.pk]), FORM)
    faction = gm.campaign.factions.get()
    assert (faction.colour, faction.monthly_income, faction.keeps_books) == ("#2f6f45", 80_00, True)
    assert balance(faction) == 1200_50


def test_an_enemy_needs_only_a_name(gm, signed_in):
    form = {"name": "Orcs", "colour": "#b53a28", "keeps_no_books": "on"}
    signed_in(gm).post(reverse("faction-create", args=[gm.campaign.pk]), form)
    assert not gm.campaign.factions.get().keeps_books


def test_a_treasury_waits_for_a_faction_that_keeps_no_books_yet(gm):
    assert balance(faction_create(actor=gm, name="Orcs", treasury=500, keeps_books=False)) == 500


def test_each_faction_takes_the_next_free_colour(gm):
    colours = [faction_create(actor=gm, name=f"House {number}").colour for number in range(9)]
    assert colours == [*PALETTE, PALETTE[0]]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"name": "VAEL"}, "There is already a faction called Vael."),
        ({"colour": "red;}"}, "Give a colour such as #2456a6."),
        ({"monthly_income": "-1"}, "greater than or equal to 0"),
    ],
)
def test_a_bad_faction_is_refused(gm, vael, signed_in, change, fault):
    url = reverse("faction-create", args=[gm.campaign.pk])
    assert fault in signed_in(gm).post(url, FORM | change).text
    assert gm.campaign.factions.get() == vael


def test_a_player_cannot_add_a_faction(player):
    with pytest.raises(Refusal, match="GM"):
        faction_create(actor=player, name="Mine")


def test_an_edit_is_chronicled_for_that_faction_alone(gm, vael, player, rival, signed_in):
    url = reverse("faction-edit", args=[gm.campaign.pk, vael.pk])
    signed_in(gm).post(url, FORM | {"keeps_no_books": "on"})
    assert visible_chronicle(player).get().text == (
        "Vael is now called Dunmere. Dunmere now earns 80 gp a month. Dunmere now keeps no books."
    )
    assert not visible_chronicle(rival).exists()
    assert balance(vael) == 1000_00


def test_another_campaigns_faction_cannot_be_edited(gm, signed_in):
    url = reverse("faction-edit", args=[gm.campaign.pk, FactionFactory().pk])
    assert signed_in(gm).post(url, FORM).status_code == 404


@pytest.mark.parametrize("route", ["faction-list", "member-list"])
def test_more_factions_and_players_cost_no_more_queries(
    gm, player, signed_in, route, django_assert_num_queries
):
    client, url = signed_in(gm), reverse(route, args=[gm.campaign.pk])
    with CaptureQueriesContext(connection) as few:
        client.get(url)
    queries = len(few)
    for faction in FactionFactory.create_batch(4, campaign=gm.campaign, treasury=100):
        seat(gm.campaign, Role.PLAYER, faction)
    with django_assert_num_queries(queries):
        client.get(url)
