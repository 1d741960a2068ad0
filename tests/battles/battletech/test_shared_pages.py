"""A BattleTech battle in the pages that every system shares."""

import json
import re
from contextlib import suppress
from random import Random

import pytest
from django.core.cache import cache
from django.urls import reverse
from django.utils.html import strip_tags

from battles.log import entries, state_after
from battles.missions.services import mission_roll, mission_start
from battles.models import Battle
from battles.odds import reckoning
from battles.play.services import battle_undo
from battles.practice.services import practice_branch, practice_create, practice_discard
from battles.setup.entrants import Enemy, Entrant
from battles.setup.services import battle_create
from battles.tools.services import battle_reinforce
from rules.battletech.battle.orders import Begin
from rules.battletech.battle.rulings.orders import ChangeUnit, DealDamage
from rules.battletech.record_sheet import Location
from rules.engine import battle_file
from rules.engine.codec import encode
from rules.engine.rulings import EndBattle
from rules.missions import Draft
from rules.refusal import Refusal
from tests.battles.fields import give
from tests.battles.test_files import export, mutated, upload
from tests.battles.test_odds import Bench, sharpened, words
from tests.factories import CampaignFactory, DesignFactory, seat


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech", currency="C-bills")


@pytest.fixture
def mission(gm, monkeypatch):
    monkeypatch.setattr("battles.missions.services.new_secret", lambda: "fixed")
    battle = mission_roll(actor=gm)
    give(gm, battle, Begin())
    return battle


@pytest.fixture
def mech(mission):
    return mission.state().units[0]


@pytest.fixture
def client(gm, signed_in):
    return signed_in(gm)


def use(client, battle, tool, **answers):
    reply = client.post(f"{battle.get_absolute_url()}tools/{tool}/", answers | revision_of(battle))
    battle.refresh_from_db()
    return reply


def revision_of(battle):
    return {"revision": battle.revision}


def test_every_tool_opens_for_the_gm_alone(client, mission, player, signed_in):
    tools = mission.rules.tools(mission.state())
    addresses = [f"{mission.get_absolute_url()}tools/{tool.key}/" for tool in tools]
    assert {client.get(address).status_code for address in addresses} == {200}
    assert signed_in(player).get(addresses[0]).status_code == 404


def test_a_ruling_is_logged_and_undone(gm, client, mission, mech):
    before = mission.state()
    use(client, mission, "location", unit=mech.id, location="HD", armour=1)
    assert "head armour" in client.get(mission.get_absolute_url()).text
    battle_undo(actor=gm, battle=mission, revision=mission.revision)
    assert mission.state() == before


def test_damage_asks_for_real_dice(client, mission, mech):
    Battle.objects.update(real_dice=True)
    revision = mission.revision
    page = use(client, mission, "damage", unit=mech.id, points=2, location="full", side="front")
    assert "Roll for hit location" in page.text
    assert mission.revision == revision
    typed = {"orders": encode(page.context["asking"].orders), "way": "counts", "count-1": 7}
    client.post(mission.url("battle-order"), typed | revision_of(mission))
    mission.refresh_from_db()
    assert mission.state().unit[mech.id].damage.armour == {"CT": 2}


def test_reinforcements_arrive_near_a_named_hex(gm, client, mission):
    design, before = DesignFactory(campaign=gm.campaign, answers={}), mission.state()
    sent = {"force": mission.forces.first().pk, "design": design.pk, "count": 2, "square": "A-0101"}
    client.post(mission.url("battle-reinforce"), sent | revision_of(mission))
    mission.refresh_from_db()
    state = mission.state()
    arrivals = [unit for unit in state.units if unit.id not in before.unit]
    corner = state.board.index(state.board.named("A-0101"))
    assert [state.ground.distance(unit.cell, corner) <= 2 for unit in arrivals] == [True, True]


def test_it_is_exported_imported_branched_and_reported(gm, client, mission, mech, signed_in):
    give(gm, mission, DealDamage(unit=mech.id, points=3, location=Location.CT))
    middle = mission.length
    give(gm, mission, EndBattle(mech.side))
    other = seat(CampaignFactory())
    upload(signed_in(other), other.campaign, export(client, mission).content)
    copy = other.campaign.battles.get()
    logs = [entries(each, each.state(), first=1, last=each.length) for each in (copy, mission)]
    assert (copy.state(), logs[0]) == (mission.state(), logs[1])
    branch = practice_branch(actor=gm, battle=mission, step=middle)
    assert branch.state() == state_after(mission, middle)
    assert "The GM gave the victory to" in client.get(mission.url("battle-report")).text


def test_with_miniatures_a_ruling_is_exported_and_branched(gm, client):
    battle = mission_start(actor=gm, draft=Draft(seed="fixed", boardless=True), army=None)
    unit = battle.state().units[0].id
    use(client, battle, "pilot", unit=unit, wounds=2)
    copy = practice_create(actor=gm, file=battle_file.read(export(client, battle).content))
    branch = practice_branch(actor=gm, battle=battle, step=battle.length)
    assert [each.state().unit[unit].damage.wounds for each in (copy, branch)] == [2, 2]


def test_the_odds_are_reckoned(client, mission, monkeypatch):
    monkeypatch.setattr(reckoning, "RUNS", 2)
    monkeypatch.setattr(reckoning, "POOL", Bench())
    cache.clear()
    page = words(sharpened(client, mission))
    assert "of 2 runs" in page
    assert "broken" not in page.lower()  # No 'Mech ever is.


def test_in_a_campaign_of_another_game_it_has_no_bill_and_no_reinforcements(
    client, mission, signed_in, monkeypatch
):
    monkeypatch.setattr(reckoning, "RUNS", 2)
    monkeypatch.setattr(reckoning, "POOL", Bench())
    cache.clear()
    other = seat(CampaignFactory(system_key="swrpg"))
    copy = practice_create(actor=other, file=battle_file.read(export(client, mission).content))
    page = words(sharpened(signed_in(other), copy))
    assert ("Units lost" in page, "Cost to replace" in page) == (True, False)
    with pytest.raises(Refusal, match="fought by other rules"):
        battle_reinforce(
            actor=other,
            battle=copy,
            revision=copy.revision,
            force=copy.forces.first(),
            units=[],
            designs={DesignFactory(campaign=other.campaign, answers={}): 1},
            near=None,
        )


def test_a_file_whose_sheet_cannot_be_priced_is_refused(client, mission):
    document = json.loads(export(client, mission).content)
    for sheet in document["sheets"].values():
        sheet["profile"] = {}
    with pytest.raises(Refusal, match="damaged in its unit sheets"):
        battle_file.read(json.dumps(document).encode())


def test_a_mutated_file_is_refused_or_its_pages_open(gm, client, mission, mech):
    give(gm, mission, ChangeUnit(unit=mech.id, heat=9))
    data, rng, opened = export(client, mission).content, Random(5), 0
    for _ in range(20):
        with suppress(Refusal):
            copy = practice_create(actor=gm, file=battle_file.read(mutated(data, rng)))
            assert client.get(f"{copy.get_absolute_url()}?unit={mech.id}").status_code == 200
            practice_discard(actor=gm, battle=copy)
            opened += 1
    assert 0 < opened < 20


def test_its_pages_speak_of_lances(gm, client, mission):
    addresses = [reverse(name, args=[gm.campaign.pk]) for name in ("battle-list", "battle-create")]
    addresses += [mission.url(name) for name in ("battle-reinforce", "battle-report")]
    addresses += [f"{mission.get_absolute_url()}{tool}" for tool in ("", "tools/withdraw/")]
    for address in addresses:
        reply = client.get(address)
        assert reply.status_code == 200
        assert not re.findall(r"(?i).{0,30}\barm(?:y|ies)\b", strip_tags(reply.text)), address


@pytest.mark.parametrize(
    ("sides", "why"), [([1, 1], "needs lances on at least two"), (range(21), "at most 20 lances")]
)
def test_its_refusals_speak_of_lances(gm, sides, why):
    entrants = [Entrant(Enemy(f"Raiders {side}", {}), side) for side in sides]
    with pytest.raises(Refusal, match=why):
        battle_create(actor=gm, name="Raid", entrants=entrants, board=None)
