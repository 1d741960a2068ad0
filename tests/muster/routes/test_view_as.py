"""Under "View as", every route in the campaign answers as it does the person, and none writes."""

import io
import re
from zipfile import ZipFile

import pytest
from django.urls import reverse

from battles.models import Battle
from battles.odds.reckoning import Reckoning
from tests.muster.routes.test_walk import HTMX, addresses, leaks
from tests.muster.routes.world import build_world, everything_in

SWITCHES = {"view-as", "view-as-stop"}
THE_BROWSERS_OWN = re.compile(
    r'<aside class="viewing-as.*?</aside>'
    r'|<div class="dropdown"(?: id="view-as")?>\s*<button class="nav-link.*?</nav>'
    r'|<span hx-post="[^>]*hidden></span>'  # It records the player's own visit.
    r'|name="(?:csrfmiddlewaretoken|once)" value="[^"]*"',
    re.DOTALL,
)


@pytest.fixture
def world(db, monkeypatch):
    # The odds run for a fixed time, so no two answers would agree.
    monkeypatch.setattr(Reckoning, "sharpen", lambda self, progress: progress)
    return build_world()


def view_as(client, campaign, guise):
    response = client.post(reverse("view-as", args=[campaign.pk]), {"as": guise})
    assert response.url == campaign.get_absolute_url()
    return client


def in_the_campaign(world):
    home = world.people["gm"].campaign.get_absolute_url()
    return [
        (name, address)
        for name, address in addresses(world)
        if name not in SWITCHES and (address.startswith(home) or name == "battle-watch")
    ]


def seen(response):
    body = response.getvalue()
    if body.startswith(b"PK"):  # A workbook, whose properties hold the time that it was made.
        book = ZipFile(io.BytesIO(body))
        return [book.read(name) for name in book.namelist() if not name.startswith("docProps")]
    words = THE_BROWSERS_OWN.sub("", body.decode()).split()
    return response.status_code, response.get("Location"), words


@pytest.mark.parametrize(
    ("person", "guise"),
    [("player", "user-{user}"), ("rival", "faction-{faction}"), ("spectator", "spectator-0")],
)
def test_every_route_shows_what_the_person_sees(world, signed_in, person, guise):
    gm, viewer = world.people["gm"], world.people[person]
    guise = guise.format(user=viewer.user.pk, faction=min(viewer.faction_ids, default=0))
    disguised, real = view_as(signed_in(gm), gm.campaign, guise), signed_in(viewer)
    for name, address in in_the_campaign(world):
        for query, headers in [({}, {}), (world.form | {"revision": ""}, HTMX)]:
            shown = seen(disguised.get(address, query, headers=headers))
            assert shown == seen(real.get(address, query, headers=headers)), name


def test_no_route_changes_anything(world, signed_in):
    gm, player = world.people["gm"], world.people["player"]
    client = view_as(signed_in(gm), gm.campaign, f"user-{player.user.pk}")
    before = everything_in(gm.campaign)
    for name, address in in_the_campaign(world):
        client.get(address)
        plain = client.post(address, world.form)
        client.cookies.pop("messages", None)
        if name != "battle-watch":  # It takes no POST from anyone.
            assert plain.url == gm.campaign.get_absolute_url(), name
            assert "Nothing can be changed" in client.post(address, headers=HTMX).text, name
    assert everything_in(gm.campaign) == before


def test_it_holds_for_one_campaign_until_it_is_stopped(world, signed_in):
    gm, elsewhere = world.people["gm"], world.people["stranger"].campaign
    elsewhere.members.create(user=gm.user, role="gm")
    client = view_as(signed_in(gm), gm.campaign, "spectator-0")
    assert "viewing as <b>a spectator" in client.get(gm.campaign.get_absolute_url()).text
    assert client.get(reverse("member-list", args=[elsewhere.pk])).status_code == 200
    players = reverse("member-list", args=[gm.campaign.pk])
    assert "Back to my own view" in client.get(players).text
    client.post(reverse("view-as-stop", args=[gm.campaign.pk]))
    assert client.get(players).status_code == 200


def test_a_guise_that_is_not_on_offer_is_not_found(world, signed_in):
    gm, stranger = world.people["gm"], world.people["stranger"]
    foreign = stranger.campaign.factions.get()
    for guise in [f"user-{stranger.user.pk}", f"faction-{foreign.pk}", "user-x", ""]:
        response = signed_in(gm).post(reverse("view-as", args=[gm.campaign.pk]), {"as": guise})
        assert response.status_code == 404


def test_the_view_of_someone_who_has_left_shows_no_secret(world, signed_in):
    gm, player = world.people["gm"], world.people["player"]
    client = view_as(signed_in(gm), gm.campaign, f"user-{player.user.pk}")
    player.user.memberships.all().delete()
    assert not leaks(client.get(gm.campaign.get_absolute_url()), "spectator")


def test_a_demoted_gm_loses_the_view(world, signed_in):
    gm, player = world.people["gm"], world.people["player"]
    client = view_as(signed_in(gm), gm.campaign, f"user-{player.user.pk}")
    gm.user.memberships.update(role="spectator")
    assert not leaks(client.get(gm.campaign.get_absolute_url()), "spectator")


def test_the_open_battle_of_someone_who_leaves_stops(world, signed_in):
    player = world.people["player"]
    client = signed_in(player)
    battle = Battle.objects.get(number=world.arguments["battle_id"])
    poll = reverse("battle-watch", args=[battle.watch_key])
    assert client.get(poll).status_code == 200
    client.post(reverse("campaign-leave", args=[player.campaign.pk]), {"reason": ""})
    assert client.get(poll).status_code == 286
