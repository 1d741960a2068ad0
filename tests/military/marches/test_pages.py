import pytest
from django.urls import reverse

from military.marches.selectors import open_meetings, visible_marches
from military.models import Regiment, Request
from military.requests.services import request_approve
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import ArmyFactory
from tests.worlds import regiment


@pytest.fixture
def url(campaign):
    return lambda name, *args, **query: reverse(name, args=[campaign.pk, *args], query=query)


def test_the_quote_shows_the_route_its_working_and_the_sea(gm, guard, signed_in, url):
    quote = url("march-quote", force=f"r{guard.pk}", waypoints="50,350", speed=100)
    page = signed_in(gm).get(quote).text
    assert 'data-route="50.0,50.0 50.0,350.0"' in page
    assert "900 mi at 100 mi a day takes 9 days." in page
    assert "crosses water" in page
    assert not visible_marches(gm)


def test_the_quote_tells_only_the_gm_who_is_there(gm, player, world, guard, foe, signed_in, url):
    regiment(world, x=105, name="Own Scouts")
    quote = url("march-quote", force=f"r{guard.pk}", waypoints="105,50")
    assert "Hidden Pikes of Brenn is there now. The clock stops" in signed_in(gm).get(quote).text
    assert "is there" not in signed_in(player).get(quote).text
    world.states.update(relations={})
    assert "Hidden Pikes of Brenn is there now, but is no" in signed_in(gm).get(quote).text


def test_the_gm_can_advance_to_an_arrival(gm, player, guard, order, signed_in, url):
    order(guard, (100, 50))
    link = f"{url('advance-preview')}?by=days&amp;count=10"
    for page in (url("march-list"), url("world-map", regiment=guard.pk)):
        assert link in signed_in(gm).get(page).text
        assert link not in signed_in(player).get(page).text


def test_the_gm_orders_a_march_to_a_town_and_halts_it(gm, guard, signed_in, url):
    client, force = signed_in(gm), f"r{guard.pk}"
    client.post(url("march-order", force=force), {"waypoints": "50,150", "destination": "t2"})
    assert visible_marches(gm).get().points == [[50, 50], [50, 150], [450, 50]]
    assert "<b>Harl</b>" in client.get(url("march-list")).text
    client.post(url("march-halt", force=force))
    assert not visible_marches(gm)


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"waypoints": ""}, "Tap the map"),
        ({"waypoints": "1;2"}, "could not be read"),
        ({"waypoints": "nan,inf"}, "off the map"),
        ({"waypoints": "9,9 " * 51}, "50 waypoints at most"),
        ({"waypoints": "9,9", "speed": "0"}, "greater than or equal to 0.1"),
        ({"destination": "t99"}, "no longer on the map"),
    ],
)
def test_a_bad_order_says_why(gm, guard, signed_in, url, given, says):
    assert says in signed_in(gm).post(url("march-order", force=f"r{guard.pk}"), given).text
    assert not visible_marches(gm)


def test_a_player_asks_and_the_gm_sees_the_route_first(gm, player, guard, signed_in, url):
    order = url("march-order", force=f"r{guard.pk}")
    signed_in(player).post(order, {"destination": "t2", "speed": "999"})
    assert not visible_marches(gm)
    inbox = signed_in(gm).get(url("request-list")).text
    assert "march Aldmark Guard to Harl" in inbox
    assert "1,200 mi at 15 mi a day takes 80 days." in inbox
    assert 'points="50.0,50.0 450.0,50.0"' in signed_in(gm).get(url("world-map")).text
    request_approve(actor=gm, asked=Request.objects.get())
    assert visible_marches(player).get().speed is None
    signed_in(player).post(url("march-halt", force=f"r{guard.pk}"))
    request_approve(actor=gm, asked=Request.objects.last())
    assert not visible_marches(gm)


def test_a_request_goes_stale_when_its_regiment_changes_hands(
    gm, player, world, guard, signed_in, url
):
    signed_in(player).post(url("march-order", force=f"r{guard.pk}"), {"destination": "t2"})
    world.states.update(faction=None)
    with pytest.raises(Refusal, match="no longer on the map for Vael"):
        request_approve(actor=gm, asked=Request.objects.get())


def test_players_who_manage_march_at_once_but_not_over_the_sea(player, host, signed_in, url):
    player.campaign.players_manage = True
    player.campaign.save()
    for tap in ("50,150", "50,350"):
        signed_in(player).post(url("march-order", force=f"a{host.pk}"), {"waypoints": tap})
    assert visible_marches(player).get().points[-1] == [50, 150]
    assert Request.objects.get().waypoints == [[50, 350]]


def test_routes_and_camps_are_secret(rival, spectator, guard, host, order, signed_in, url):
    Regiment.objects.update(revealed=True)
    order(guard, (123.4, 56.7))
    for client in map(signed_in, (rival, spectator)):
        for page in (url("march-list"), url("world-map", regiment=guard.pk), url("calendar")):
            text = client.get(page).text
            assert not any(secret in text for secret in ("123.4", "The Host", "a place"))
        for name in ("march-order", "march-halt"):
            assert client.post(url(name, force=f"r{guard.pk}")).status_code == 404


def test_a_hidden_foe_is_in_none_of_a_players_pages(gm, player, guard, foe, order, signed_in, url):
    order(guard, (250, 50))
    pages = [url(name) for name in ("calendar", "overview", "march-list", "world-map")]
    pages.append(url("march-order", force=f"r{guard.pk}"))
    assert "meets Hidden Pikes" in signed_in(gm).get(url("calendar")).text
    client = signed_in(player)
    assert not any("Hidden Pikes" in client.get(page).text for page in pages)
    advance(gm, days=20)
    assert not any("Hidden Pikes" in client.get(page).text for page in pages)


def test_the_preview_warns_and_the_gm_lands_on_the_offer(gm, guard, foe, order, signed_in, url):
    order(guard, (250, 50))
    client = signed_in(gm)
    preview = client.get(url("advance-preview"))
    plan = preview.context["plan"]
    assert "8 days will pass" in preview.text
    assert "Aldmark Guard of Aldmark meets Hidden Pikes of Brenn." in preview.text
    days = {"from_day": plan.from_day, "to_day": plan.to_day, "previewed": plan.digest}
    assert "Let them pass" in client.post(url("advance-confirm"), days, follow=True).text
    assert "Advancing lets them pass" in client.get(url("advance-preview")).text
    gm.campaign.refresh_from_db()
    client.post(url("meeting-pass", open_meetings(gm)[0].meeting.pk))
    assert not open_meetings(gm)


def test_the_gm_places_an_army_and_takes_it_off(gm, world, vael, signed_in, url, place):
    army, client = ArmyFactory(faction=vael), signed_in(gm)
    client.post(url("camp-pitch", army.pk), {"destination": "t2"})
    assert place(army) == (450, 50)
    client.post(url("camp-strike", army.pk))
    assert "not on the map" in client.get(url("world-map")).text


def test_a_new_march_is_planned_on_the_map(player, guard, signed_in, url):
    reply = signed_in(player).get(url("march-order", force=f"r{guard.pk}", on="map"))
    assert reply.url == url("world-map", regiment=guard.pk) + "#march"


def test_the_gm_sets_the_speeds(gm, world, signed_in, url):
    given = {"march_speed": 12, "fleet_speed": 80, "meeting_distance": 5}
    signed_in(gm).post(url("march-speeds"), given)
    assert (
        signed_in(gm).post(url("march-speeds"), given | {"march_speed": "nan"}).status_code == 200
    )
    world.refresh_from_db()
    assert (world.march_speed, world.fleet_speed, world.meeting_distance) == (12, 80, 5)
