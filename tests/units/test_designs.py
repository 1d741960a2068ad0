import re

import pytest
from django.urls import reverse

from rules.refusal import Refusal
from tests.factories import FOOTMEN, DesignFactory, UnitFactory
from units.designs.selectors import sheet_of
from units.designs.services import design_create, part_create, part_remove, starter_designs_add
from units.models import CustomPart, Design

FORM = FOOTMEN | {"elite": 0}
LIZARDFOLK = {
    "name": "Lizardfolk",
    "hit_dice": 2,
    "base_attack": 1,
    "strength": 13,
    "speed": 30,
    "intelligence": 9,
    "wisdom": 10,
    "cr": 1,
    "dr": 0,
    "speaks": "on",
}


@pytest.fixture
def client(gm, signed_in):
    return signed_in(gm)


def at(route, viewer, *ids):
    return reverse(route, args=[viewer.campaign.pk, *ids])


def own(gm, kind, name, **answers):
    [kind] = [each for each in gm.campaign.system.units.PART_KINDS if each.key == kind]
    return part_create(actor=gm, kind=kind, name=name, answers=answers)


def test_the_designer_saves_a_design(gm, client):
    reply = client.post(at("design-create", gm), FORM | {"name": "Pikes", "open_to_players": "on"})

    design = Design.objects.get()
    assert reply.url == at("design-detail", gm, design.pk)
    assert (design.name, design.open_to_players) == ("Pikes", True)
    assert sheet_of(design).price == 60_00


def test_the_preview_shows_each_figure_with_its_working(gm, client):
    response = client.get(at("design-preview", gm), FORM)

    sheet, _ = response.context["preview"]
    assert "60 gp" in response.text
    assert response.text.count('class="working"') == 8
    assert (sheet.toughness, sheet.pay) == (3, 6_00)
    assert not Design.objects.exists()


@pytest.mark.parametrize(
    ("answers", "fault"),
    [({"lancer": "on"}, "Lancers need a mount."), ({"hp": "many"}, "HP: Enter a whole number.")],
)
def test_the_preview_says_what_is_wrong(gm, client, answers, fault):
    assert fault in client.get(at("design-preview", gm), FORM | answers).text


def test_a_refused_design_keeps_what_was_typed(gm, client):
    response = client.post(at("design-create", gm), FORM | {"name": "Riders", "lancer": "on"})

    assert response.context["form"].errors == {"lancer": ["Lancers need a mount."]}
    assert 'value="Riders"' in response.text
    with pytest.raises(Refusal, match="need a mount"):
        design_create(actor=gm, name="Riders", answers={"lancer": True})
    assert not Design.objects.exists()


def test_two_designs_cannot_share_a_name(gm, client):
    DesignFactory(campaign=gm.campaign, name="Pikes")

    assert "already a design" in client.post(at("design-create", gm), FORM | {"name": "pikes"}).text


@pytest.mark.parametrize(("overrides", "is_open"), [({}, False), ({"dr": 0}, True)])
def test_overrides_are_folded_away_until_used(gm, client, overrides, is_open):
    design = DesignFactory(campaign=gm.campaign, answers=FOOTMEN | overrides)

    page = client.get(at("design-edit", gm, design.pk)).text

    assert ('<details class="card" open>' in page) == is_open


def test_editing_a_design_leaves_its_units_alone(gm, client, vael):
    unit = UnitFactory(faction=vael)

    client.post(at("design-edit", gm, unit.design_id), FORM | {"name": "Pikes", "hp": 9})

    unit.refresh_from_db()
    assert (sheet_of(unit.design).toughness, unit.sheet.toughness) == (9, 3)


def test_starters_are_added_once_and_spare_the_gms_own(gm):
    mine = DesignFactory(campaign=gm.campaign, name="pikes")

    assert starter_designs_add(actor=gm)
    assert starter_designs_add(actor=gm) == []
    assert list(Design.objects.filter(name__iexact="pikes")) == [mine]


def test_players_see_a_design_only_while_it_is_open(gm, client, player, signed_in):
    design = DesignFactory(campaign=gm.campaign, name="Wyvern Riders")

    def seen_after(route, **data):
        client.post(at(route, gm, design.pk), data)
        return design.name in signed_in(player).get(at("design-list", gm)).text

    assert seen_after("design-open")
    assert not seen_after("design-retire")
    assert seen_after("design-restore")
    assert not seen_after("design-open", close="")


def test_a_restored_design_does_not_share_a_name(gm, client):
    old = DesignFactory(campaign=gm.campaign, name="Pikes", retired=True)
    DesignFactory(campaign=gm.campaign, name="pikes")

    client.post(at("design-restore", gm, old.pk))
    old.refresh_from_db()
    assert (old.name, old.retired) == ("Pikes (2)", False)


def test_a_design_is_found_whatever_the_case_of_its_accents(gm, client):
    DesignFactory(campaign=gm.campaign, name="Élite Guard")
    DesignFactory(campaign=gm.campaign, name="Town Guard")

    [found] = client.get(at("design-list", gm), {"q": "guard élite"}).context["designs"]
    assert found.design.name == "Élite Guard"


def test_a_design_that_cannot_be_worked_out_breaks_no_page(gm, client, vael):
    design = DesignFactory(campaign=gm.campaign, answers={"race": "own-gone"})
    fault = "has no choice called"

    assert fault in client.get(at("design-list", gm)).text
    assert fault in client.get(at("design-edit", gm, design.pk)).text
    assert fault in client.get(at("unit-recruit", gm)).text
    order = {"faction": vael.pk, "design": design.pk, "count": 1}
    assert fault in client.post(at("unit-recruit", gm), order).text


def test_an_own_race_joins_the_designer_and_designs_follow_its_edits(gm, client):
    client.post(at("part-create", gm) + "?kind=race", LIZARDFOLK)
    part = CustomPart.objects.get()
    assert "Lizardfolk" in client.get(at("design-create", gm)).text
    design = DesignFactory(campaign=gm.campaign, answers={"race": part.key})

    client.post(at("part-edit", gm, part.pk), LIZARDFOLK | {"name": "Saurians"})

    assert sheet_of(design).tags == ("Saurians",)


def test_the_gms_own_parts_explain_themselves(gm, client):
    race = own(gm, "race", "Drake", hit_dice=3, speed=40)
    mount = own(gm, "mount", "Elk", hit_dice=5)
    ability = own(gm, "ability", "Shield wall", text="Arrows glance off.", needs_set=True)
    answers = {"race": race.key, "mount": mount.key, "abilities": [ability.key]}
    design = DesignFactory(campaign=gm.campaign, answers=answers)

    page = client.get(at("design-detail", gm, design.pk)).text

    meanings = dict(re.findall('data-term="(.*?)" data-meaning="(.*?)"', page))
    assert meanings["Drake"].startswith("A race: HD 3,")
    assert meanings["Elk"].startswith("A mount. It adds 2 HP")
    assert meanings["Shield wall"].endswith("only while Set or Fortified. Arrows glance off.")


def test_a_player_is_led_to_recruit_only_what_needs_no_waiver(gm, player, signed_in):
    for name, race in (("Pikes", "human"), ("Brutes", "ogre")):
        DesignFactory(campaign=gm.campaign, name=name, answers={"race": race}, open_to_players=True)

    page = signed_in(player).get(at("design-list", gm)).text

    assert re.findall('aria-label="Recruit (.*?)"', page) == ["Pikes"]


def test_parts_keep_distinct_keys_and_names(gm):
    assert own(gm, "race", "Drake").key != own(gm, "mount", "Drake").key
    with pytest.raises(Refusal, match="taken by another race"):
        own(gm, "race", "drake")


def test_a_part_is_removed_only_when_nothing_uses_it(gm, client, vael):
    part = own(gm, "ability", "Shield wall")
    design = DesignFactory(campaign=gm.campaign, name="Guards", answers={"abilities": [part.key]})
    with pytest.raises(Refusal, match="used by Guards"):
        part_remove(actor=gm, part=part)

    design.delete()
    client.post(at("part-remove", gm, part.pk))

    assert not CustomPart.objects.exists()


def test_an_unknown_kind_of_part_is_not_found(gm, client):
    assert client.get(at("part-create", gm), {"kind": "spaceship"}).status_code == 404
