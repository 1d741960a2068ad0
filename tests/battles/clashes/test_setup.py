import pytest
from django.urls import reverse

from battles.clashes.services import clash_join, clash_start
from battles.clashes.sides import ATTACKERS, DEFENDERS
from battles.models import Battle
from battles.play.services import battle_undo
from battles.setup.services import battle_call_off
from military.models import Atlas, Regiment
from rules.refusal import Refusal
from tests.battles.clashes.clicks import attack, fresh
from tests.worlds import regiment


def test_the_page_offers_nearby_regiments_nearest_first(gm, signed_in, world, guard, watch):
    regiment(world, 1, 250, 150, name="Far")
    regiment(world, 2, 350, 170, name="Near")
    regiment(world, 2, 350, 151, name="Busy", in_battle=True)
    regiment(world, 2, 350, 151, name="Empty", troops={})

    form = signed_in(gm).get(attack(gm.campaign, guard, watch)).context["form"]

    offered = [(str(each.party), each.distance, each.side) for each in form.offered]
    assert offered == [("Guard", 30, 1), ("Watch", 0, 2), ("Near", 60, None), ("Far", 300, None)]
    assert not Battle.objects.exists()


def test_the_form_starts_the_battle_that_was_chosen(gm, signed_in, world, guard, watch, player):
    ally = regiment(world, 2, 350, 170)
    chosen = {f"r{ally.pk}": DEFENDERS, "public": "on"}
    client, page = signed_in(gm), attack(gm.campaign, guard, watch)

    client.post(page, chosen)
    assert not Battle.objects.exists()
    client.post(page, chosen | {"begin": ""})

    battle = Battle.objects.get()
    assert battle.public
    assert [(f.name, f.side, f.control) for f in battle.forces.all()] == [
        ("Aldmark", 1, "players"),
        ("Brenn", 2, "gm"),
    ]
    assert battle.state().defenders.strength == 2000
    assert Regiment.objects.filter(in_battle=True).count() == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"troops": {"infantry": 0}}, "has no troops"),
        ({"troops": {"dragons": 5}}, "still lists"),
        ({"in_battle": True}, "already in a battle"),
        ({"retired": True}, "no longer on the map"),
    ],
)
def test_a_regiment_that_cannot_fight_is_refused(gm, guard, watch, change, cause):
    Regiment.objects.filter(pk=watch.pk).update(**change)
    with pytest.raises(Refusal, match=cause):
        clash_start(actor=gm, attackers=[guard], defenders=[watch])
    assert not fresh(guard).in_battle


def test_a_regiment_attacks_neither_itself_nor_its_state(gm, world, guard):
    for defender, cause in ((guard, "itself"), (regiment(world), "its own state")):
        with pytest.raises(Refusal, match=cause):
            clash_start(actor=gm, attackers=[guard], defenders=[defender])


@pytest.mark.parametrize("token", ["x1", "r", "r99999", "a99999", "r" + "9" * 30])
def test_an_unknown_force_is_not_found(gm, signed_in, world, token):
    page = reverse("clash-create", args=[gm.campaign.pk])
    assert signed_in(gm).get(page, {"attacker": token}).status_code == 404


def test_a_world_without_cells_uses_the_nearest_town(gm, world, guard):
    Atlas.objects.update(cells_data=b"")
    battle = clash_start(actor=gm, attackers=[guard], defenders=[regiment(world, 2, 451, 50)])
    assert (battle.state().field.place, battle.state().field.fortified) == ("Harl", True)


def test_undoing_a_join_frees_the_regiment_at_once(gm, signed_in, world, clash):
    late = regiment(world, 2)
    joining = {"regiment": late.pk, "side": DEFENDERS, "revision": clash.revision}
    signed_in(gm).post(clash.url("clash-join"), joining)
    assert fresh(late).in_battle
    assert fresh(clash).state().defenders.strength == 2000

    battle_undo(actor=gm, battle=clash, revision=fresh(clash).revision)

    assert not fresh(late).in_battle
    assert not late.contingents.exists()


def test_a_regiment_does_not_join_against_its_state(gm, world, clash):
    late = regiment(world, 2)
    with pytest.raises(Refusal, match="its own state"):
        clash_join(actor=gm, battle=clash, revision=clash.revision, regiment=late, side=ATTACKERS)


def test_calling_off_frees_the_regiments_as_they_came(gm, clash, guard):
    battle_call_off(actor=gm, battle=clash)
    assert (fresh(guard).in_battle, fresh(guard).total) == (False, 1400)
