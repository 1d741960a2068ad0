import pytest
from django.urls import reverse

from battles.models import Battle, Force
from battles.tools.services import Link, battle_share
from campaign.models import Member
from rules.engine.codec import encode
from tests.battles.fields import STEP_IN, give

STOP = 286


def poll(client, battle, revision, headers=None, **query):
    address = reverse("battle-watch", args=[battle.watch_key])
    return client.get(address, {"revision": revision, **query}, headers=headers)


def test_a_poll_with_no_news_costs_one_query(player, signed_in, battle, django_assert_num_queries):
    client = signed_in(player)
    with django_assert_num_queries(1):
        assert poll(client, battle, battle.revision).status_code == 204


def test_a_poll_brings_the_news_and_keeps_the_selection(gm, player, signed_in, battle):
    seen = battle.revision
    give(gm, battle, STEP_IN)
    reply = poll(signed_in(player), battle, seen, unit=2).text

    assert "moved from A1 to B1" in reply
    assert 'data-selection="?unit=2"' in reply


def test_one_seats_reply_is_never_anothers(gm, player, rival, signed_in, battle):
    battle.forces.update(control=Force.Control.PLAYERS)
    replies = [poll(signed_in(viewer), battle, 0).text for viewer in (gm, player, rival)]
    assert ["GM tools" in reply for reply in replies] == [True, False, False]
    assert ["Your turn" in reply for reply in replies] == [False, True, False]
    assert not any("csrfmiddlewaretoken" in reply for reply in replies)


def test_terrain_is_sent_only_to_a_page_that_lacks_it(gm, signed_in, battle):
    client = signed_in(gm)
    digest = client.get(battle.get_absolute_url()).context["page"].ground.digest
    assert 'id="ground"' not in poll(client, battle, 0, {"Ground": digest}).text
    assert 'id="ground"' in poll(client, battle, 0, {"Ground": "old"}).text


def test_someone_who_has_lost_access_is_told_to_stop(player, spectator, signed_in, client, battle):
    watcher = signed_in(player)
    assert poll(watcher, battle, 0).status_code == 200
    Member.objects.get(user=player.user).factions.clear()
    for each in (watcher, signed_in(spectator), client):
        assert poll(each, battle, 0).status_code == STOP


def test_of_two_orders_on_one_revision_only_one_applies(gm, player, signed_in, battle):
    battle.forces.update(control=Force.Control.PLAYERS)
    form = {"revision": battle.revision, "orders": encode([STEP_IN])}
    for viewer in (player, gm):
        signed_in(viewer).post(battle.url("battle-order"), form)
    assert Battle.objects.get().length == battle.length + 1


@pytest.mark.parametrize(
    ("link", "route"), [(Link.TABLE, "table-screen"), (Link.REPLAY, "shared-replay")]
)
def test_a_link_needs_no_account_until_it_is_revoked(gm, signed_in, client, battle, link, route):
    signed_in(gm).post(battle.url("battle-links"), {"link": link, "shared": "on"})
    address = reverse(route, args=[getattr(Battle.objects.get(), link)])
    page = client.get(address).text
    assert "Footmen" in page
    assert 'method="post"' not in page
    assert battle.watch_key not in page

    signed_in(gm).post(battle.url("battle-links"), {"link": link})
    assert client.get(address).status_code == 404
    battle_share(actor=gm, battle=battle, link=link, shared=True)
    assert client.get(address).status_code == 404


def test_a_revoked_table_screen_stops_following(gm, client, battle):
    battle_share(actor=gm, battle=battle, link=Link.TABLE, shared=True)
    address = reverse("table-watch", args=[battle.table_key])
    assert client.get(address, {"revision": battle.revision}).status_code == 204
    assert client.get(address, {"revision": 0}).status_code == 200
    battle_share(actor=gm, battle=battle, link=Link.TABLE, shared=False)
    assert client.get(address, {"revision": battle.revision}).status_code == STOP
