"""The roster's table, and the list of known foreign forces."""

import re

import pytest
from django.urls import reverse

from tests.factories import ArmyFactory, DesignFactory, UnitFactory

HTMX = {"HX-Request": "true"}


@pytest.fixture
def client(gm, signed_in):
    return signed_in(gm)


@pytest.fixture
def roster(campaign):
    return reverse("unit-list", args=[campaign.pk])


@pytest.fixture
def foreign(campaign):
    return reverse("foreign-forces", args=[campaign.pk])


def names(response):
    return [line.name for line in response.context["page"]]


def with_hp(hp):
    return {"race": "human", "hp": hp}


@pytest.mark.parametrize(
    ("sort", "expected"),
    [
        ("name", ["2nd Pikes", "10th Pikes", "archers"]),
        ("-name", ["archers", "10th Pikes", "2nd Pikes"]),
        ("figure-hp", ["10th Pikes", "archers", "2nd Pikes"]),
        ("-strength", ["archers", "10th Pikes", "2nd Pikes"]),
        ("junk", ["2nd Pikes", "10th Pikes", "archers"]),
    ],
)
def test_it_sorts_as_a_person_would(client, roster, vael, sort, expected):
    UnitFactory(faction=vael, name="10th Pikes", answers=with_hp(2))
    UnitFactory(faction=vael, name="archers", answers=with_hp(9))
    UnitFactory(faction=vael, name="2nd Pikes", answers=with_hp(11), wounds=10)

    assert names(client.get(roster, {"sort": sort})) == expected


def test_each_figure_on_show_is_explained(client, roster, foreign, vael):
    UnitFactory(faction=vael, answers={"race": "elf", "ranged": "longbow"}, revealed=True)
    figures = {"HP", "Damage", "Move", "Morale", "Ranged", "Leader CR"}

    for address, others in ((roster, {"Strength", "Pay"}), (foreign, set())):
        explained = re.findall('data-meaning="[^"]+">(.*?)<', client.get(address).text)
        assert set(explained) >= figures | others


def test_it_filters_and_searches(client, roster, vael, horde):
    army = ArmyFactory(faction=vael, name="Vanguard")
    guard = UnitFactory(faction=vael, name="Élite Guard", army=army, answers={"race": "dwarf"})
    UnitFactory(faction=horde, name="Wolves", wounds=1, public_note="Held the ford")

    for asked in [
        {"faction": vael.pk},
        {"army": army.pk},
        {"design": guard.design_id},
        {"q": "vanguard éLITE"},
        {"q": "dwarf"},
    ]:
        assert names(client.get(roster, asked)) == ["Élite Guard"]
    for asked in [{"army": "none"}, {"status": "wounded"}, {"q": "ford"}]:
        assert names(client.get(roster, asked, headers=HTMX)) == ["Wolves"]


@pytest.mark.parametrize("key", ["faction", "army", "design", "status"])
@pytest.mark.parametrize("junk", ["x", 10**30])
def test_a_junk_filter_is_not_found(client, roster, key, junk):
    assert client.get(roster, {key: junk}).status_code == 404


def test_totals_cover_every_page_of_what_matches(client, roster, vael, horde):
    UnitFactory.create_batch(45, faction=vael, design=DesignFactory(campaign=vael.campaign))
    UnitFactory(faction=horde)

    response = client.get(roster, {"faction": vael.pk, "page": 2})

    assert len(names(response)) == 5
    assert "Strength is 135 of 135." in response.text
    assert "Upkeep is 270 gp a month" in response.text


def test_cells_are_edited_in_place(client, campaign, vael):
    unit, army = UnitFactory(faction=vael), ArmyFactory(faction=vael)
    row = reverse("unit-row", args=[campaign.pk, unit.pk])

    for cell, value in {"name": "Guard", "army": army.pk, "strength": 2, "note": "<b>"}.items():
        saved = client.post(f"{row}?edit={cell}", {"value": value}, headers=HTMX)

    unit.refresh_from_db()
    assert (unit.name, unit.posting.army, unit.wounds) == ("Guard", army, 1)
    assert "&lt;b&gt;" in saved.text


def test_a_refused_cell_stays_open_with_the_reason(client, campaign, vael):
    row = reverse("unit-row", args=[campaign.pk, UnitFactory(faction=vael).pk])

    for headers in [HTMX, {}]:
        page = client.post(f"{row}?edit=strength", {"value": 9}, headers=headers).text
        assert "must be from 0 to 3" in page
        assert 'value="9"' in page


@pytest.mark.parametrize("who", ["player", "spectator"])
def test_a_revealed_unit_gives_nothing_else_away(request, signed_in, foreign, roster, horde, who):
    army = ArmyFactory(faction=horde, name="Secret Host")
    secrets = {"army": army, "gm_note": "Secret plot", "arrears": 777_00, "wounds": 2}
    UnitFactory(faction=horde, name="Bears", revealed=True, public_note="Shaggy")
    wolves = UnitFactory(faction=horde, name="Wolves", revealed=True, **secrets)
    UnitFactory(faction=horde, name="Secret Owls")
    client = signed_in(request.getfixturevalue(who))

    page = client.get(foreign).text

    assert "Shaggy" in page
    assert not [secret for secret in ["Secret", "777", " gp", "1/3"] if secret in page]
    assert names(client.get(foreign, {"q": "secret"})) == []
    for asked in [{"sort": "strength"}, {"sort": "-army"}, {"army": army.pk}, {"status": "owed"}]:
        assert names(client.get(foreign, asked)) == ["Bears", "Wolves"]
    assert names(client.get(roster, {"status": "revealed"})) == []
    assert "Secret" not in client.get(wolves.get_absolute_url()).text
