import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec.structs import replace

from battles.maps.imports import maps_import
from battles.maps.services import map_save
from battles.models import SavedMap
from rules.board import Board, Feature, MapSheet
from rules.refusal import Refusal
from tests.battles.fields import url
from tests.factories import CampaignFactory

DEPOT = Board(
    6,
    6,
    ("heavy_building", *["clear"] * 35),
    (-2, *[0] * 35),
    hexes=True,
    features=(Feature(0, "cf", 55),),
    sheets=(MapSheet("A", (0, 0), 6, 3), MapSheet("B", (0, 3), 6, 3)),
)


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech")


def board_file(name, first="", hexes=36):
    places = [f"{x:02}{y:02}" for y in range(1, 7) for x in range(1, 7)][:hexes]
    lines = [f'hex {place} 0 "{first if place == "0101" else ""}" ""' for place in places]
    return SimpleUploadedFile(name, "\n".join(["size 6 6", *lines, "end"]).encode())


def test_a_hex_map_comes_back_from_the_editor_whole(gm, signed_in):
    client, saved = signed_in(gm), map_save(actor=gm, name="Depot", board=DEPOT)
    drawing = client.get(saved.get_absolute_url()).context["drawing"]
    client.post(saved.get_absolute_url(), {"name": "Yard", "board": drawing})
    assert SavedMap.objects.get(name="Yard").board == DEPOT


def test_a_blank_map_has_hexes(gm, signed_in, campaign):
    page = signed_in(gm).get(url("map-create", campaign), {"landscape": "blank"})
    assert msgspec.json.decode(page.context["drawing"], type=Board).hexes


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"hexes": False}, "not played on squares"),
        ({"features": (Feature(36, "cf", 1),)}, "off the map"),
        ({"features": (Feature(0, "cf", -1),)}, "A-0101 is not from 0"),
        ({"features": (Feature(0, "x" * 500_000, 1),)}, "too many features"),
        ({"sheets": (MapSheet("A", (0, 0), 7, 6),)}, "must lie on the map"),
        ({"sheets": (MapSheet("A", (2, 2), 0, 0),)}, "must lie on the map"),
        ({"sheets": (MapSheet("<b>", (0, 0), 6, 6),)}, "capital letter"),
        ({"sheets": DEPOT.sheets * 2}, "same letter"),
    ],
)
def test_a_map_that_makes_no_sense_is_refused(gm, change, reason):
    with pytest.raises(Refusal, match=reason):
        map_save(actor=gm, name="Depot", board=replace(DEPOT, **change))


def test_each_file_is_reported_and_a_bad_one_stops_no_other(gm, signed_in, campaign):
    files = [
        board_file("Short.board", hexes=35),
        board_file("Old_Wood.board", "woods:2;snow:1"),
        board_file("Again.board", "woods:2;snow:1"),
        board_file("Old_Wood.board", "rough:1"),
    ]
    page = signed_in(gm).post(url("map-import", campaign), {"files": files}, follow=True)
    short, wood, again, _ = map(str, page.context["messages"])
    assert short.startswith("Short.board: Not imported.")
    assert "Imported as Old Wood, 6 by 6 hexes." in wood
    assert "snow" in wood
    assert again == "Again.board: You already have this map, as Old Wood."
    assert {saved.name: saved.board.terrain[0] for saved in SavedMap.objects.all()} == {
        "Old Wood": "heavy_woods",
        "Old Wood (2)": "rough",
    }


def test_an_import_needs_a_file(gm):
    with pytest.raises(Refusal, match="from 1 to 50 files"):
        maps_import(actor=gm, uploads=[])
