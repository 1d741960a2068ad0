"""Walks every route as everyone. A new route fails here until it has an expectation."""

import pytest
from django.urls import URLResolver, get_resolver, reverse

from tests.muster.routes.expectations import ANYONE, EXPECTED
from tests.muster.routes.world import SECRETS, everything_in
from units.models import Unit

EVERYONE = sorted(ANYONE)
HTMX = {"HX-Request": "true"}


def all_routes(patterns=None, outer=()):
    """Each route's name, with the names of its arguments."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*outer, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern.url_patterns, arguments)
        else:
            yield pattern.name, arguments


def addresses(world, **changes):
    for name, arguments in all_routes():
        values = world.arguments | world.arguments.get(name, {}) | changes
        kwargs = {argument: values[argument] for argument in arguments}
        yield name, reverse(name, kwargs=kwargs, query=world.queries.get(name))


def leaks(response, person):
    sent = (response.getvalue().decode(errors="replace") + str(response.headers)).lower()
    return [
        secret for secret, knowers in SECRETS.items() if secret in sent and person not in knowers
    ]


def is_turned_away(response):
    to_sign_in = response.get("Location", "").startswith(reverse("sign-in") + "?next=")
    return response.status_code in {286, 403, 404, 405} or to_sign_in


def test_every_route_has_an_expectation():
    assert {name for name, _ in all_routes()} == set(EXPECTED)


@pytest.mark.parametrize("person", EVERYONE)
def test_each_route_admits_only_those_it_should(world, client_of, person):
    client, sent = client_of(person), set()
    campaign = world.people["gm"].campaign
    before = everything_in(campaign)
    for name, address in addresses(world):
        response = client.get(address)
        assert response.status_code < 500, name
        # A route for buttons may refuse the method before it asks who is there.
        if response.status_code != 405:
            assert is_turned_away(response) == (person not in EXPECTED[name]), name
        sent.update(leaks(response, "nobody"))
        assert all(person in SECRETS[secret] for secret in sent), name
        assert not leaks(client.get(address, world.form, headers=HTMX), person), name
    assert everything_in(campaign) == before

    # The secrets must reach those who may know them, or finding none elsewhere would prove nothing.
    if person in {"gm", "player", "rival"}:
        sent.update(leaks(client.get(reverse("treasury", args=[campaign.pk])), "nobody"))
        assert sent >= {secret for secret, knowers in SECRETS.items() if person in knowers} - {
            "546,372" if person == "gm" else ""  # The GM's treasury page opens on Vael.
        }


@pytest.mark.parametrize("person", EVERYONE)
def test_a_battle_that_all_may_watch_keeps_its_reserves_hidden(world, client_of, person):
    client = client_of(person)
    for name, address in addresses(world, battle_id=world.arguments["open_battle"]):
        if name.startswith("battle-") and name != "battle-odds":  # The odds have their own test.
            assert not leaks(client.get(address), person), name
            assert not leaks(client.post(address, {"step": 0}, follow=True), person), name


@pytest.mark.parametrize("person", ["rival", "spectator"])
def test_a_revealed_unit_shows_its_name_and_opens_nothing_else(world, client_of, person):
    heralds, client = Unit.objects.get(name="Heralds of Vael"), client_of(person)
    plain = dict(addresses(world))
    assert heralds.name in client.get(plain["foreign-forces"]).text
    for name, address in addresses(world, unit_id=heralds.pk, army_id=heralds.posting.army_id):
        if address != plain[name]:
            assert not leaks(client.get(address), person), name
            assert is_turned_away(client.post(address, world.form)), name


@pytest.mark.parametrize("person", ["rival", "spectator"])
def test_a_revealed_regiment_shows_its_name_and_opens_nothing_else(world, client_of, person):
    banner, client = world.war.revealed[1], client_of(person)
    plain = dict(addresses(world))
    chosen = {"regiment": banner.pk, "force": f"r{banner.pk}"}
    assert banner.name in client.get(plain["world-map"]).text
    for name, address in addresses(world, regiment_id=banner.pk):
        if "/world/" in address:
            for headers in ({}, HTMX):
                assert not leaks(client.get(address, chosen, headers=headers), person), name
        if address != plain[name]:
            assert is_turned_away(client.post(address, world.form)), name


@pytest.mark.parametrize("person", ["gm", "player", "spectator"])
def test_a_battle_on_the_map_tells_only_of_those_who_fight_it(world, client_of, person):
    client, war = client_of(person), world.war
    for battle in (war.settled, war.running, war.zoomed):
        for name, address in addresses(world, battle_id=battle.number):
            if name.startswith("battle-") and name != "battle-odds":
                response = client.get(address)
                assert response.status_code < 500, name
                assert not leaks(response, person), name


@pytest.mark.parametrize("person", ["rival", "spectator", "stranger", "visitor"])
def test_posting_another_factions_ids_changes_nothing(world, client_of, person):
    campaign = world.people["gm"].campaign
    before = everything_in(campaign)
    for name, address in addresses(world):
        if name in {"invitation-accept", "campaign-leave"}:  # Theirs to do, whatever the ids.
            continue
        response = client_of(person).post(address, world.form)
        assert response.status_code < 500, name
        assert person in EXPECTED[name] or is_turned_away(response), name
        assert not leaks(response, person), name
    assert everything_in(campaign) == before


def test_a_player_cannot_press_the_gms_buttons(world, client_of):
    campaign = world.people["gm"].campaign
    before = everything_in(campaign)
    client = client_of("player")
    for name, address in addresses(world):
        if "player" not in EXPECTED[name]:
            assert is_turned_away(client.post(address, world.form)), name
    assert everything_in(campaign) == before


def test_a_gm_cannot_reach_into_another_campaign_from_their_own(world, client_of):
    campaign = world.people["gm"].campaign
    before = everything_in(campaign)
    for name, address in addresses(world, campaign_id=world.people["stranger"].campaign.pk):
        if name in {"invitation-accept", "campaign-leave"}:
            continue
        client = client_of("stranger")
        for response in (client.get(address, world.form), client.post(address, world.form)):
            assert response.status_code < 500, name
            assert not leaks(response, "stranger"), name
    assert everything_in(campaign) == before
