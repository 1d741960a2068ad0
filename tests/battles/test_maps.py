import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import escape

from battles.maps.selectors import maps_of
from battles.maps.services import map_delete, map_save
from battles.models import SavedMap
from rules.board import Board
from rules.refusal import Refusal
from rules.tome.landscapes import generate_map
from rules.tome.maps import MAPS
from tests.battles.fields import duel, plain, url
from tests.factories import CampaignFactory, seat

MOOR = {"width": 6, "height": 6, "terrain": ["swamp"] * 36, "heights": [2] + [0] * 35}


@pytest.fixture
def client(signed_in, gm):
    return signed_in(gm)


def save(client, campaign, board, name="Moor", **extra):
    drawing = board if isinstance(board, str) else json.dumps(board)
    return client.post(url("map-create", campaign), {"name": name, "board": drawing}, **extra)


def test_a_drawing_is_saved_and_edited(client, campaign):
    assert save(client, campaign, MOOR).url == url("map-list", campaign)
    saved = SavedMap.objects.get()
    assert saved.board == Board(6, 6, ("swamp",) * 36, (2,) + (0,) * 35)

    redrawn = json.dumps(MOOR | {"terrain": ["sand"] * 36})
    client.post(saved.get_absolute_url(), {"name": "Dunes", "board": redrawn})
    saved = SavedMap.objects.get()
    assert (saved.name, set(saved.board.terrain)) == ("Dunes", {"sand"})


def test_the_largest_map_is_saved(client, campaign):
    squares = {"terrain": ["heavy_building"] * 10_000, "heights": [-9] * 10_000}
    save(client, campaign, {"width": 100, "height": 100} | squares)
    assert SavedMap.objects.get().board.width == 100


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("", "did not arrive"),
        ('{"width": 6', "arrived damaged"),
        ('{"other": ' + "[" * 100_000, "arrived damaged"),
        ("x" * 500_001, "too large"),
        (MOOR | {"heights": [0.5] * 36}, "arrived damaged"),
        (MOOR | {"width": 101}, "at most 100 by 100"),
        (MOOR | {"width": -6, "height": -6}, "at least 6 by 6"),
        (MOOR | {"width": 7}, "does not fill a map of 7 by 6"),
        (MOOR | {"terrain": ["<lava>"] * 36}, "no terrain called “&lt;lava&gt;”"),
        (MOOR | {"heights": [10] * 36}, "from -9 to 9"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_drawing_is_refused_and_the_editor_is_left_alone(client, campaign, board, reason):
    answer = save(client, campaign, board, headers={"HX-Request": "true"}).text
    assert reason in answer
    assert "<svg" not in answer
    assert reason in save(client, campaign, board).text
    assert not SavedMap.objects.exists()


def test_a_name_in_use_gives_the_drawing_back(client, campaign, gm):
    map_save(actor=gm, name="MOOR", board=plain())
    page = save(client, campaign, MOOR)
    assert "There is already a map called MOOR." in page.text
    assert json.loads(page.context["drawing"]) == MOOR


def test_a_new_map_starts_blank_generated_or_copied(client, campaign, gm):
    def start(**query):
        return client.get(url("map-create", campaign), query).context["board"]

    map_save(actor=gm, name="Mine", board=plain(7, 9))
    assert start(landscape="blank", width=8, height=6) == plain(8, 6)
    assert start(landscape="town", width=9, height=8, seed=4) == generate_map("town", 9, 8, 4)
    assert start(copy="blackfen") == next(m.board for m in MAPS if m.name == "Blackfen Crossing")
    assert start(copy=maps_of(gm)[0].key) == plain(7, 9)
    assert SavedMap.objects.count() == 1


def test_rolling_again_shows_the_seed_of_the_map_it_drew(client, campaign, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 77)
    page = client.get(url("map-generate", campaign), {"landscape": "hills", "seed": 1, "roll": "1"})
    assert page.context["form"]["seed"].value() == 77
    assert page.context["board"] == generate_map("hills", 16, 12, 77)


@pytest.mark.parametrize("route", ["map-generate", "map-create"])
def test_a_size_out_of_bounds_is_explained(client, campaign, route):
    page = client.get(url(route, campaign), {"width": 5000})
    assert "Width: Ensure this value is less than or equal to 100." in page.text


def test_saved_maps_are_for_their_own_gm(client, campaign, gm, player):
    stranger = seat(CampaignFactory())
    theirs = map_save(actor=stranger, name="Theirs", board=plain())
    mine = map_save(actor=gm, name="Mine", board=plain())
    assert maps_of(gm) == [mine.as_map(), *MAPS]
    assert maps_of(player) == list(MAPS)
    assert client.get(url("map-create", campaign), {"copy": theirs.as_map().key}).status_code == 404
    with pytest.raises(Refusal, match="Only the campaign's GM"):
        map_save(actor=player, name="Ambush", board=plain())
    with pytest.raises(Refusal, match="Only the campaign's GM"):
        map_delete(actor=player, saved=mine)


def test_a_battle_outlives_its_map(client, campaign, gm, vael, horde):
    saved = map_save(actor=gm, name="Moor", board=plain(7, 9))
    battle = duel(gm, vael, horde, board=saved.board)
    client.post(reverse("map-delete", args=[campaign.pk, saved.pk]))
    assert not SavedMap.objects.exists()
    battle.refresh_from_db()
    assert battle.rules.scene(battle.state()).board == plain(7, 9)


def test_the_list_shows_names_as_text_in_a_fixed_number_of_queries(client, campaign, gm):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert escape("<b>Moor") in client.get(url("map-list", campaign)).text
        return len(captured)

    map_save(actor=gm, name="<b>Moor", board=plain())
    few = queries()
    for number in range(5):
        map_save(actor=gm, name=f"Field {number}", board=plain())
    assert queries() == few


def test_a_system_with_no_heights_is_offered_none_and_refused_any(db, signed_in):
    campaign = CampaignFactory(system_key="swrpg")
    client = signed_in(seat(campaign))
    editor = client.get(url("map-create", campaign), {"landscape": "blank"})
    assert (editor.context["board"].width, editor.context["board"].height) == (10, 8)
    assert "Urban" in editor.text
    assert "Raise" not in editor.text
    assert "no heights" in save(client, campaign, MOOR | {"terrain": ["urban"] * 36}).text
