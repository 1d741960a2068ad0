"""Rolling and planning a mission, as the GM does it."""

import pytest
from django.urls import reverse

from battles.missions.forms import MissionForm
from battles.missions.services import mission_roll, mission_start
from battles.models import Battle, Force
from battles.setup.services import battle_call_off
from campaign.models import Role
from military.armies.reorganising import army_split
from rules.battletech.battle.orders import Begin
from rules.missions import Draft
from rules.questions import Choice
from rules.refusal import Refusal
from tests.battles.fields import give
from tests.factories import CampaignFactory, seat
from units.models import Unit


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech", currency="C-bills")


@pytest.fixture
def send(signed_in, gm, campaign):
    """Posts the plan page as it first appears, with some changes."""
    client, url = signed_in(gm), reverse("mission-plan", args=[campaign.pk])
    form = MissionForm(None, viewer=gm)
    given = {field.name: field.value() for field in form if field.value() is not None}
    given |= {"seed": "fixed", "army": "starter"}
    return lambda changes: client.post(url, given | changes)


def casts(response):
    sections = response.context["plan"].sections
    return {step.key: step.cast for section in sections for step in section.steps}


def log_of(battle):
    state, events = battle.state(), battle.codec.events(battle.steps.get(number=1).events)
    return [line for event in events if (line := battle.rules.describe(state, event))]


def test_one_click_goes_from_nothing_to_a_deployed_mission(signed_in, gm, campaign):
    response = signed_in(gm).post(reverse("mission-roll", args=[campaign.pk]), follow=True)

    battle, faction = campaign.battles.get(), campaign.factions.get()
    assert response.redirect_chain == [(battle.get_absolute_url(), 302)]
    assert all(token.square for token in battle.rules.scene(battle.state()).tokens)
    assert [force.control for force in battle.forces.all()] == ["gm", Force.Control.BOT]
    assert [army.by_tables for army in battle.state().armies] == [False, True]
    assert [unit.in_battle for unit in Unit.objects.all()] == [True] * 4
    assert [entry.amount for entry in faction.ledger.all()] == [2_000_000_00]
    assert str(log_of(battle)[0]).startswith("Scenario: ")
    assert log_of(battle)[0].exhibit.faces


def test_the_next_mission_uses_the_same_lance_once_it_is_free(gm):
    first = mission_roll(actor=gm)
    with pytest.raises(Refusal, match="No unit can take the field"):
        mission_roll(actor=gm)
    battle_call_off(actor=gm, battle=first)
    veterans = first.forces.first().army
    army_split(actor=gm, army=veterans, name="Untried", units=[Unit.objects.first()])
    assert mission_roll(actor=gm).forces.first().army == veterans
    assert Unit.objects.count() == 4


def test_planning_saves_nothing_and_a_reroll_leaves_the_other_steps(send, campaign):
    before = casts(send({}))
    again = send({"reroll": "alpha-1-skill", "pick-alpha-1-skill": "Elite"})
    after = casts(again)
    assert b'name="rerolls-alpha-1-skill" value="1"' in again.content
    assert after.pop("alpha-1-skill").faces
    assert after.items() <= before.items()
    assert not any(rows.exists() for rows in (campaign.battles, campaign.designs, Unit.objects))


def test_the_battle_is_the_one_that_was_shown(send):
    choices = {"pick-scenario": "escort", "swapped": "on", "power": "clan", "trees": 3}
    shown = send(choices).context["plan"]
    send(choices | {"start": ""})

    state = Battle.objects.get().state()
    assert state.board == shown.board
    assert str(log_of(Battle.objects.get())[0]) == "Scenario: Escort, picked by hand."
    assert [unit.name for unit in state.fighting(2)] == [each.name for each in shown.enemies]
    assert [unit.sheet.vehicle for unit in state.fighting(1)] == [False] * 4 + [True] * 5


def test_with_miniatures_there_is_no_board_and_the_log_lays_out_the_table(
    send, campaign, monkeypatch
):
    monkeypatch.setattr(campaign.system.battles, "BOARDLESS", Choice("table", "With miniatures"))
    send({"pick-scenario": "extraction", "boardless": "table", "start": ""})
    battle = Battle.objects.get()
    assert battle.state().board is None
    assert any("data cache at B-0809" in str(line) for line in log_of(battle))


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ({"formations": 9}, "less than or equal to 3"),
        ({"markers": 1, "pick-marker-1": "<b>"}, "no hex called “&lt;b&gt;”"),
        ({"army": "999"}, "can no longer fight"),
    ],
)
def test_a_mistake_is_named_and_keeps_the_draft(send, mistake, told):
    response = send(mistake | {"start": "", "pick-scenario": "escort", "rerolls-sheet-a": "²"})
    assert told in response.text
    assert casts(response)["scenario"].meaning == "Escort"
    assert Battle.objects.count() == Unit.objects.count() == 0


def test_the_page_opens_with_a_mission_already_rolled(signed_in, gm, campaign):
    response = signed_in(gm).get(reverse("mission-plan", args=[campaign.pk]))
    assert all(cast.faces for cast in casts(response).values())
    assert 'aria-label="A d6 showing' in response.text
    assert len(response.context["page"].scene.tokens) >= 8


def test_only_the_gm_generates(signed_in, campaign):
    player = seat(campaign, Role.PLAYER)
    client = signed_in(player)
    assert client.get(reverse("mission-plan", args=[campaign.pk])).status_code == 404
    assert client.post(reverse("mission-roll", args=[campaign.pk])).status_code == 404
    assert "Roll a mission" not in client.get(reverse("battle-list", args=[campaign.pk])).text
    with pytest.raises(Refusal, match="Only the GM"):
        mission_roll(actor=player)


def test_a_system_without_missions_has_no_such_page(signed_in, db):
    tome = CampaignFactory()
    client = signed_in(seat(tome))
    assert client.get(reverse("mission-plan", args=[tome.pk])).status_code == 404
    assert client.post(reverse("mission-roll", args=[tome.pk])).status_code == 404


def test_real_dice_say_who_is_to_roll(signed_in, gm):
    battle = mission_start(actor=gm, draft=Draft(seed="fixed"), army=None, real_dice=True)
    give(gm, battle, Begin())
    page = signed_in(gm).get(battle.get_absolute_url()).text
    assert "Roll for initiative" in page
    assert "1st Lance is to roll." in page
