import pytest
from django.template import Context, Template
from django.urls import reverse

from battles.clashes.roll import Terms
from battles.clashes.services import clash_start
from battles.undoing import BattleUndoer
from campaign.models import Advance
from campaign.visibility import visible_chronicle
from military.models import Battlefield, Regiment
from military.unit_types.signals import unit_type_renamed
from military.visibility import visible_battlefields
from rules.azgaar.battle.orders import CallOff, FightRound, Open, SetPhase
from rules.azgaar.battle.tables import Phase, Role
from rules.refusal import Refusal
from tests.battles.clashes.clicks import apply, fight, fresh, take_back
from tests.battles.fields import give
from tests.worlds import regiment


@pytest.fixture
def fought(gm, clash):
    fight(gm, clash)
    return clash


def chronicle(viewer):
    return " ".join(entry.text for entry in visible_chronicle(viewer))


def test_the_result_reduces_the_regiments_once(gm, signed_in, fought, guard, watch):
    client, page = signed_in(gm), fought.url("battle-aftermath")
    assert "Watch" in client.get(page).text
    assert fresh(watch).total == 600

    for _ in range(2):
        client.post(page, {"revision": fought.revision})

    assert [fresh(each).troops for each in (guard, watch)] == [
        unit.survivors for unit in fought.state().units
    ]
    assert fresh(watch).total < 600
    assert not Regiment.objects.filter(in_battle=True).exists()
    assert list(Battlefield.objects.values_list("x", "y")) == [(350, 150)]


def test_a_dated_record_holds_the_occupation(gm, signed_in, fought, player, spectator):
    apply(gm, fought, outcome="Aldmark occupies Harl.")

    assert Battlefield.objects.get().day == gm.campaign.today
    assert "Aldmark occupies Harl." in chronicle(player)
    assert "occupies" in signed_in(player).get(reverse("battle-list", args=[gm.campaign.pk])).text
    assert "Harl" not in chronicle(spectator)
    assert not visible_battlefields(spectator).exists()


def test_each_state_is_told_only_its_own_losses(gm, fought, player):
    apply(gm, fought)
    assert "of 1,400 troops" in chronicle(player)
    assert "of 600 troops" not in chronicle(player)
    assert "no unit lost" not in chronicle(player)


@pytest.mark.parametrize(
    ("public", "told"),
    [
        (False, ["Aldmark (Vael) beat Brenn, and lost 0 of 1,400 troops."]),
        (True, ["Aldmark (Vael) lost 0 of 1,400 troops.", "Aldmark won a victory over Brenn."]),
    ],
)
def test_the_chronicle_tells_the_result_once(gm, player, guard, watch, public, told):
    battle = clash_start(actor=gm, attackers=[guard], defenders=[watch], terms=Terms(public=public))
    for order in (Open(), SetPhase(Role.DEFENDERS, Phase.RETREAT), CallOff()):
        give(gm, battle, order)
    apply(gm, battle)
    entries = visible_chronicle(player).filter(battle_number=battle.number)
    assert [entry.text.removeprefix(f"{battle}: ") for entry in entries] == told


def test_a_regiments_battles_show_only_to_its_own(gm, fought, guard, player, rival):
    apply(gm, fought)
    tag = Template("{% load clashes %}{% regiment_battles regiment %}")
    assert "of 1,400" in tag.render(Context({"viewer": player, "regiment": guard}))
    assert not tag.render(Context({"viewer": rival, "regiment": guard})).strip()


def test_troops_of_an_unlisted_type_stay_out_and_are_kept(gm, world, watch):
    host = regiment(world, troops={"infantry": 500, "dragons": 7})
    battle = clash_start(actor=gm, attackers=[host], defenders=[watch])
    fight(gm, battle)
    apply(gm, battle)
    assert fresh(host).troops["dragons"] == 7


def test_a_wiped_out_regiment_is_retired_and_comes_back(gm, world, guard):
    few = regiment(world, 2, troops={"infantry": 1})
    battle = clash_start(actor=gm, attackers=[guard], defenders=[few], terms=Terms(seed="rout"))
    give(gm, battle, Open())
    while battle.state().defenders.strength:
        give(gm, battle, FightRound())
    fight(gm, battle)
    with pytest.raises(Refusal, match="still has troops"):
        apply(gm, battle, retire={1, 2})

    apply(gm, battle, retire={2})
    assert fresh(few).retired

    take_back(gm, battle)
    assert (fresh(few).retired, fresh(few).total) == (False, 1)


def test_reversing_restores_everything(gm, signed_in, fought, watch, player):
    apply(gm, fought, outcome="Aldmark occupies Harl.")
    assert "has 600 troops" in signed_in(gm).get(fought.url("battle-aftermath-reverse")).text

    take_back(gm, fought)

    assert (fresh(watch).total, fresh(watch).in_battle, fought.status) == (600, True, "finished")
    assert not Battlefield.objects.exists()
    assert "occupies" not in chronicle(player)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"troops": {"infantry": 9}}, "troops have changed"), ({"retired": True}, "no longer on")],
)
def test_a_later_change_stands_in_the_way(gm, fought, watch, change, cause):
    apply(gm, fought)
    Regiment.objects.filter(pk=watch.pk).update(**change)
    with pytest.raises(Refusal, match=cause):
        take_back(gm, fought)


def test_a_later_battle_stands_in_the_way(gm, world, fought, guard):
    apply(gm, fought)
    clash_start(actor=gm, attackers=[guard], defenders=[regiment(world, 2)])
    with pytest.raises(Refusal, match="Guard: went on to fight"):
        take_back(gm, fought)


def test_losses_follow_a_unit_type_that_is_renamed_twice(gm, world, fought, watch):
    for old, new in (("infantry", "foot"), ("foot", "levies")):
        unit_type_renamed.send(None, world=world, old=old, new=new)
    Regiment.objects.filter(pk=watch.pk).update(troops={"levies": 600})

    apply(gm, fought)

    assert fresh(watch).troops == {"levies": fought.state().defenders.strength}


def test_a_clash_stands_in_the_way_of_undoing_an_advance(gm, clash):
    advance = Advance(campaign=gm.campaign, from_day=clash.day - 1)
    assert len(list(BattleUndoer(advance).objections())) == 1
