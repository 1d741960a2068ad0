"""A BattleTech mission with miniatures, through the shared pages and services."""

import pytest

from battles.aftermath.services import aftermath_apply
from battles.missions.services import mission_start
from battles.play.rolls import RollWanted
from battles.play.services import Stretch, battle_autoplay, battle_order, battle_undo
from rules.battletech.battle.miniatures.notes import NoteHit, NoteResult
from rules.battletech.record_sheet import Location
from rules.missions import Draft
from rules.refusal import Refusal
from tests.factories import CampaignFactory
from units.models import Unit


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech", currency="C-bills")


@pytest.fixture
def battle(gm):
    draft = Draft(seed="table", answers={}, picks={"scenario": "pitched_battle"}, boardless=True)
    return mission_start(actor=gm, draft=draft, army=None)


def give(gm, battle, order=None):
    """By default, the chief action."""
    order = order or battle.rules.pending(battle.state()).actions[0].order
    battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[order])


def test_the_page_instructs_and_offers_no_bot(signed_in, gm, battle):
    give(gm, battle)

    page = signed_in(gm).get(battle.get_absolute_url()).text

    assert page.count('class="brief"') == len(battle.state().fighting(2))
    assert "Tables to print" in page
    assert not any(words in page for words in ("Auto-play", "Work out the odds", "Suggest an"))


def test_moves_are_not_noted_unseen_while_a_unit_is_selected(signed_in, gm, battle):
    give(gm, battle)

    page = signed_in(gm).get(battle.get_absolute_url(), {"unit": battle.state().units[0].id}).text

    assert "Back to “Note the moves”" in page
    assert "NoteMoves" not in page


def test_the_bot_and_the_odds_say_why_they_cannot(signed_in, gm, battle):
    assert "cannot see the table" in signed_in(gm).get(battle.url("battle-odds")).text
    with pytest.raises(Refusal, match="cannot see the table"):
        battle_autoplay(actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE)


def test_a_turns_rolls_are_undone_together(gm, battle):
    before = battle.current
    give(gm, battle)

    battle_undo(actor=gm, battle=battle, revision=battle.revision)

    assert battle.current == before


def test_real_dice_are_asked_for(gm, battle):
    battle.real_dice = True
    battle.save()

    with pytest.raises(RollWanted) as wanted:
        give(gm, battle)

    assert wanted.value.asking.roll.purpose == "initiative"


def test_the_damage_reaches_the_campaign_and_the_log_replays(signed_in, gm, battle):
    mech = battle.state().fighting(1)[0]
    give(gm, battle)
    give(gm, battle, NoteHit(mech.id, damage=3, location=Location.CT))
    give(gm, battle, NoteResult(mech.id))

    aftermath_apply(actor=gm, battle=battle, revision=battle.revision, verdicts={}, loot={})

    assert Unit.objects.get(name=mech.name).condition["armour"] == {"CT": 3}
    replay = signed_in(gm).get(battle.get_absolute_url(), follow=True)
    assert "conceded" in replay.text
