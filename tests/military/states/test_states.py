from dataclasses import replace

import pytest

from campaign.models import ChronicleEntry
from military.worlds.services import world_create
from tests.military.raising.steps import address
from tests.worlds import plain_world, regiment, small_world


@pytest.fixture
def world(gm, vael):
    return small_world(gm, vael)


def edit(client, world, **changes):
    url = address(world, "state-edit", world.states.first().pk)
    form = client.get(url).context["form"]
    fields = {field.name: field.value() or "" for field in form}
    fields |= {field.html_initial_name: field.value() for field in form.relations.values()}
    return client.post(url, fields | changes)


def page(client, world):
    return client.get(address(world, "state-detail", world.states.first().pk))


def test_editing_a_state_leaves_its_regiments_and_alert(gm, world, horde, signed_in):
    guard = regiment(world)
    edit(
        signed_in(gm),
        world,
        name="Orn",
        colour="#AA0000",
        type="Nomadic",
        form="Union",
        form_name="Horde",
        expansionism=2.5,
        faction=horde.pk,
    )
    state = world.states.first()
    assert (state.full_name, state.colour, state.faction) == ("Duchy of Orn", "#aa0000", horde)
    assert (state.type, state.form, state.form_name) == ("Nomadic", "Union", "Horde")
    assert (state.expansionism, state.alert, list(state.regiments.all())) == (2.5, 1, [guard])
    assert "Its type is now Nomadic." in ChronicleEntry.objects.get(faction=horde).text


@pytest.mark.parametrize(
    ("ours", "theirs"), [("Vassal", "Suzerain"), ("Suzerain", "Vassal"), ("Ally", "Ally")]
)
def test_a_relation_sets_its_mirror(gm, world, signed_in, ours, theirs):
    edit(signed_in(gm), world, **{"relation-2": ours})
    assert [state.relations for state in world.states.all()] == [{"2": ours}, {"1": theirs}]


def test_an_untouched_relation_stays_lopsided(gm, world, signed_in):
    world.states.filter(number=2).update(relations={"1": "Rival"})
    assert edit(signed_in(gm), world, name="Orn").status_code == 302
    assert world.states.last().relations == {"1": "Rival"}


@pytest.mark.parametrize("fault", [{"colour": "red"}, {"expansionism": "nan"}, {"relation-2": "x"}])
def test_bad_input_changes_nothing(gm, world, signed_in, fault):
    assert edit(signed_in(gm), world, name="Orn", **fault).context["form"].errors
    assert world.states.first().name == "Aldmark"


def test_a_state_becomes_a_faction_once(gm, world, signed_in):
    url = address(world, "state-make-faction", world.states.last().pk)
    for _ in range(2):
        signed_in(gm).post(url)
    assert world.states.last().faction == gm.campaign.factions.get(name="Brenn", colour="#993333")


def test_the_gm_sees_all_the_working(gm, world, signed_in):
    text = page(signed_in(gm), world).text
    assert "50.00% of all expansionism ÷ 50.00% of all area" in text
    assert "11,250 from 9 cells + 24 from 1 town" in text


def test_a_players_page_does_not_depend_on_foreign_secrets(world, player, signed_in):
    client = signed_in(player)
    before = page(client, world).text.partition("<main")[2]
    world.states.filter(number=2).update(expansionism=7, relations={"1": "Ally"}, alert=4)
    assert page(client, world).text.partition("<main")[2] == before
    assert "11,250 from 9 cells + 24 from 1 town" in before


def test_others_see_only_revealed_regiments(world, rival, spectator, signed_in):
    regiment(world, name="Hidden Hand")
    regiment(world, name="Red Hand", revealed=True, pinned=True)
    for viewer in (rival, spectator):
        text = page(signed_in(viewer), world).text.partition("<main")[2]
        assert "Red Hand" in text
        assert not any(secret in text for secret in ("Hidden Hand", "War alert", "Pinned", "Vael"))


def test_a_state_of_a_minimal_world_shows_what_it_has(gm, signed_in):
    world = world_create(actor=gm, source=replace(plain_world(), cells=None))
    regiment(world)
    totals = page(signed_in(gm), world).context["totals"]
    assert [(each.troops, each.levy) for each in totals] == [(1000, None), (400, None)]
