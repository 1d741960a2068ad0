"""Starting and playing a battle with no map, through the shared pages."""

from contextlib import suppress
from random import Random

import pytest

from battles.models import Battle
from battles.play.services import battle_undo
from battles.practice.services import practice_branch, practice_create, practice_discard
from battles.setup.services import battle_create
from military.models import Character
from rules.engine import battle_file
from rules.refusal import Refusal
from rules.swrpg.battle.orders import Attack
from tests.battles.fields import GUARD, entrant, give, tokens, url
from tests.battles.test_files import export, mutated
from tests.factories import CampaignFactory, DesignFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="swrpg", currency="credits")


@pytest.fixture
def form(campaign):
    design = DesignFactory(campaign=campaign, answers={"size": 3, "quality": 3, "armament": 3})
    form = {"map": "none", "objectives": 0}
    for side in (1, 2):
        form |= {f"enemy{side}-name": f"Army {side}", f"enemy{side}-side": side}
        form[f"enemy{side}-design_{design.pk}"] = 2
    return form


@pytest.fixture
def check(gm, signed_in, form):
    signed_in(gm).post(url("battle-create", gm.campaign), form)
    return Battle.objects.get()


@pytest.mark.usefixtures("form")
def test_the_form_asks_the_systems_own_questions(gm, signed_in):
    page = signed_in(gm).get(url("battle-create", gm.campaign) + "?boardless=1")
    assert page.context["form"].has_no_map
    assert "Prepared sides" in page.text
    assert "Defender" not in page.text
    assert "Commander Rating" not in page.text


def test_armies_raised_on_the_spot_have_no_captain(check):
    assert check.state().board is None
    assert not Character.objects.exists()


def test_a_check_can_be_settled_offstage(gm, signed_in, form):
    reply = signed_in(gm).post(url("battle-create", gm.campaign), form | {"offstage": ""})
    assert reply.url == Battle.objects.get().url("battle-aftermath")


def test_reinforcements_need_no_square_and_can_be_undone(gm, signed_in, check):
    client, design = signed_in(gm), gm.campaign.designs.get()
    assert "Near square" not in client.get(check.url("battle-reinforce")).text
    sent = {"force": check.forces.first().pk, "design": design.pk, "count": 1}
    client.post(check.url("battle-reinforce"), sent | {"revision": check.revision})
    check.refresh_from_db()
    assert len(check.state().units) == 5
    battle_undo(actor=gm, battle=check, revision=check.revision)
    assert len(check.state().units) == 4


def test_a_check_is_exported_and_branched_like_any_battle(gm, signed_in, check):
    give(gm, check, Attack(1, 3))
    assert len(battle_file.read(export(signed_in(gm), check).content).steps) == check.length
    assert tokens(practice_branch(actor=gm, battle=check, step=check.length)) == tokens(check)


def test_a_system_that_needs_a_map_says_so(gm, vael, horde):
    gm.campaign.system_key = "tome"
    gm.campaign.save()
    hosts = entrant(vael, 1, ("Guard", GUARD, None)), entrant(horde, 2, ("Foot", GUARD, None))
    with pytest.raises(Refusal, match="needs a map"):
        battle_create(actor=gm, name="Nowhere", entrants=hosts, board=None)


def test_a_mutated_file_is_refused_or_its_pages_open(gm, signed_in, check):
    give(gm, check, Attack(1, 3))
    client, rng, opened = signed_in(gm), Random(5), 0
    data = export(client, check).content
    for _ in range(25):
        with suppress(Refusal):
            copy = practice_create(actor=gm, file=battle_file.read(mutated(data, rng)))
            assert client.get(f"{copy.get_absolute_url()}?unit=1&tapped=3").status_code == 200
            practice_discard(actor=gm, battle=copy)
            opened += 1
    assert 0 < opened < 25


def test_a_shared_turn_gives_no_command_of_the_enemy(check, player, vael):
    check.forces.filter(number=1).update(faction=vael, control="players")
    with pytest.raises(Refusal, match="not yours to command"):
        give(player, check, Attack(3, 1))
    give(player, check, Attack(1, 3))
    assert check.length > 0
