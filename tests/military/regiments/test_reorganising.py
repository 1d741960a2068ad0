from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from military.marches.camps import camp_pitch
from military.models import Regiment
from military.models.marches import key_of
from military.regiments.reorganising import regiment_attach, regiment_split
from rules.refusal import Refusal
from tests.factories import ArmyFactory, UnitFactory
from tests.worlds import regiment, small_world


def all_troops():
    return sum((Counter(each.troops) for each in Regiment.objects.all()), Counter())


@pytest.mark.parametrize(("y", "naval", "spot"), [(140, False, 150), (390, True, 350)])
def test_a_regiment_is_added_empty_and_pinned_at_its_cell(world, use, y, naval, spot):
    use("create", state=world.states.get(number=1).pk, x=160, y=y)
    added = Regiment.objects.get()
    assert (added.x, added.y, added.base_x, added.base_y) == (150, spot, 150, spot)
    assert (added.naval, added.troops, added.icon, added.pinned) == (naval, {}, "🛡️", True)
    assert added.name == ("1st Fleet" if naval else "1st Regiment")


def test_a_world_without_cells_takes_a_regiment_where_it_is_put(world, use):
    world.atlas.cells_data, world.atlas.outlines = b"", {}
    world.atlas.save()
    assert use("create", state=world.states.first().pk, x=160, y=140).status_code == 200
    assert Regiment.objects.values_list("x", "y").get() == (160, 140)


def test_a_split_sent_twice_halves_once(guard, use):
    for _ in range(2):
        use("split", guard, once="token")
    half = Regiment.objects.exclude(pk=guard.pk).get()
    assert guard.troops == {"infantry": 501, "archers": 200, "dragons": 2}
    assert half.troops == {"infantry": 500, "archers": 200, "dragons": 1}
    assert (half.x, half.y, half.base_y, half.number) == (50, 56, 50, 1)


def test_attaching_crosses_states_and_cannot_be_restored_into_double(world, guard, use):
    fleet = regiment(world, state=2, naval=True, troops={"fleet": 4})
    use("attach", guard, target=f"r{fleet.pk}")
    use("restore", guard)
    fleet.refresh_from_db()
    assert fleet.troops == {"fleet": 4, "infantry": 1001, "archers": 400, "dragons": 3}
    assert (guard.retired, guard.troops) == (True, {})


def test_a_regiment_cannot_join_itself(gm, guard):
    with pytest.raises(Refusal, match="itself"):
        regiment_attach(actor=gm, regiment=guard, target=Regiment.objects.get())


def test_troops_are_conserved_straight_after_an_import(gm):
    regiment(small_world(gm, raised=True), troops={"dragons": 77})
    before, chance = all_troops(), Random(6)
    for _ in range(12):
        one, other = chance.sample(list(Regiment.objects.filter(retired=False)), 2)
        half = regiment_split(actor=gm, regiment=one)
        regiment_attach(actor=gm, regiment=chance.choice([one, half]), target=other)
        assert all_troops() == before


def test_an_attack_needs_a_foreign_force_with_troops(gm, world, vael, horde, guard, signed_in):
    friend, empty = regiment(world), regiment(world, state=2, troops={})
    ours, theirs = (ArmyFactory(faction=faction) for faction in (vael, horde))
    for army in (ours, theirs):
        UnitFactory(faction=army.faction, army=army)
        camp_pitch(actor=gm, army=army, place=(60, 60))
    client = signed_in(gm)
    address = reverse("regiment-attack", args=[gm.campaign.pk, guard.pk])
    for refused in (guard, friend, empty, ours):
        assert client.get(address, {"target": key_of(refused)}).context["form"].errors
    for foe in map(key_of, (regiment(world, state=2), theirs)):
        chosen = client.get(address, {"target": foe})
        assert chosen.url.endswith(f"?attacker=r{guard.pk}&defender={foe}")
