import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from military.models import Battlefield, Regiment
from tests.worlds import regiment, small_world

IN_PLACE = {"Map-In-Place": "1"}


@pytest.fixture
def world(gm, vael, horde):
    return small_world(gm, vael, horde)


def test_with_no_world_the_gm_is_sent_to_get_one(gm, player, signed_in):
    address = reverse("world-map", args=[gm.campaign.pk])
    assert signed_in(gm).get(address).url == reverse("world-create", args=[gm.campaign.pk])
    assert "has no world map" in signed_in(player).get(address).text


def test_everyone_sees_the_land_and_towns(world, spectator, signed_in):
    page = signed_in(spectator).get(world.get_absolute_url()).text
    for part in ('d="M300 0H500V300H300Z"', "Harl", 'href="#walled-town"', ">Brenn<"):
        assert part in page


def test_viewing_changes_nothing(gm, world, signed_in):
    guard = regiment(world)
    client, before = signed_in(gm), list(Regiment.objects.values())
    for tool in ("detail", "edit", "move", "note", "attach", "attack", "give"):
        page = client.get(reverse(f"regiment-{tool}", args=[gm.campaign.pk, guard.pk]))
        assert f'id="regiment-{guard.pk}"' in page.text
    assert list(Regiment.objects.values()) == before


def test_a_player_is_sent_only_what_is_revealed(world, player, signed_in):
    hidden = regiment(world, state=2, name="Night Watch")
    seen = regiment(world, state=2, revealed=True, note="Unpaid", base_x=432.1, in_battle=True)
    client, address = signed_in(player), world.get_absolute_url()
    page = client.get(address, {"regiment": seen.pk}).text
    assert 'class="counter foreign colour-993333"' in page
    assert "1,400" in page
    for secret in ("Night Watch", "Unpaid", "432.1", "In battle", "from its base"):
        assert secret not in page
    for choice in (hidden.pk, "9" * 30, "x"):
        assert client.get(address, {"regiment": choice}).status_code == 404


def test_a_players_own_card_is_whole_but_has_no_tools(world, player, signed_in):
    guard = regiment(world, note="Unpaid", base_x=60)
    page = signed_in(player).get(guard.get_absolute_url()).text
    assert "Unpaid" in page
    assert "30 mi from its base" in page
    assert "regiment-tools" not in page


def test_an_update_leaves_out_the_land_and_costs_no_query_a_regiment(gm, world, signed_in):
    client, counts = signed_in(gm), []
    for _ in range(2):
        chosen, *_ = [regiment(world) for _ in range(5)]
        with CaptureQueriesContext(connection) as queries:
            page = client.get(chosen.get_absolute_url(), headers=IN_PLACE)
        counts.append(len(queries))
    assert counts[1] <= counts[0]
    assert "all-land" not in page.text
    assert not any("military_atlas" in query["sql"] for query in queries)


def test_a_battlefield_links_to_its_report_for_those_who_know_it(gm, world, player, signed_in):
    Battlefield.objects.create(world=world, name="Harl Field", day=0, x=5, y=5, battle_number=3)
    report = reverse("battle-report", args=[gm.campaign.pk, 3])
    assert report in signed_in(gm).get(world.get_absolute_url()).text
    assert report not in signed_in(player).get(world.get_absolute_url()).text
