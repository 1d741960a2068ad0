from dataclasses import replace

import pytest
from django.urls import reverse

from battles.clashes.services import clash_start
from military.marches.camps import camp_pitch
from military.models import Camp, Regiment, Request, World, WorldDraft
from military.worlds.drafts import draft_save
from military.worlds.services import world_remove
from rules.refusal import Refusal
from tests.factories import ArmyFactory, UnitFactory
from tests.worlds import plain_world, regiment, small_world


@pytest.fixture
def world(gm, vael, horde):
    return small_world(gm, vael, horde)


@pytest.fixture
def army(gm, world, vael):
    army = ArmyFactory(faction=vael)
    camp_pitch(actor=gm, army=army, place=(60, 60))
    return army


@pytest.fixture
def post(gm, signed_in):
    def send(route, *args, **form):
        return signed_in(gm).post(reverse(route, args=[gm.campaign.pk, *args]), form, follow=True)

    return send


def test_renaming_is_in_the_chronicle(world, post, campaign):
    post("world-settings", name="Orle")
    assert World.objects.get().name == "Orle"
    assert campaign.chronicle.filter(text=f"The world of {world} was renamed Orle.").exists()


def test_removing_needs_the_tick_and_leaves_nothing_on_a_map(world, army, vael, post):
    regiment(world)
    vael.requests.create(kind=Request.Kind.MARCH, day=0, army=army, waypoints=[[1, 1]])
    assert "Tick this box" in post("world-remove", world=world.pk).text
    assert World.objects.exists()
    post("world-remove", world=world.pk, sure="on")
    assert not any(model.objects.exists() for model in (World, Regiment, Camp, Request))
    assert vael.armies.get() == army


def test_replacing_needs_the_tick_for_that_very_world(gm, world, post):
    key = draft_save(actor=gm, source=replace(plain_world(), name="Orle")).key
    post("world-preview", key)
    post("world-preview", key, world=world.pk + 1, sure="on")
    assert World.objects.get() == world
    post("world-preview", key, world=world.pk, sure="on")
    assert World.objects.get().name == "Orle"


def test_an_open_battle_keeps_the_world_and_the_draft(gm, world, post):
    clash_start(actor=gm, attackers=[regiment(world)], defenders=[regiment(world, 2)])
    key = draft_save(actor=gm, source=plain_world()).key
    assert "is in a battle" in post("world-remove", world=world.pk, sure="on").text
    post("world-preview", key, world=world.pk, sure="on")
    assert (World.objects.get(), WorldDraft.objects.count()) == (world, 1)


def test_so_does_an_army_on_the_map_that_is_fighting(gm, world, army):
    UnitFactory(faction=army.faction, army=army, in_battle=True)
    with pytest.raises(Refusal, match=f"{army} is in a battle"):
        world_remove(actor=gm, world_id=world.pk)
