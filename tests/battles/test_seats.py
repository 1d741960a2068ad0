"""Who may do what at the table, and what the bot does unasked."""

import pytest

from battles.models import Battle, Force
from battles.play import sitting
from battles.play.services import Stretch, battle_autoplay, battle_play_unit, battle_undo
from rules.engine.asides import Narrate
from rules.engine.rulings import EndBattle
from rules.refusal import Refusal
from rules.tome.battle.orders import Act, Deed, EndTurn
from tests.battles.fields import STEP_IN, give, tokens

HTMX = {"HX-Request": "true"}


@pytest.fixture
def battle(battle):
    battle.forces.update(control=Force.Control.PLAYERS)
    return battle


def undo(viewer, battle):
    battle_undo(actor=viewer, battle=battle, revision=battle.revision)


def autoplay(viewer, battle, stretch):
    return battle_autoplay(actor=viewer, battle=battle, revision=battle.revision, stretch=stretch)


def test_a_player_orders_their_own_unit_on_their_own_turn(player, battle):
    give(player, battle, STEP_IN)
    assert tokens(battle)["Guard"].square == (1, 0)


def test_a_player_cannot_act_out_of_turn(rival, battle):
    for order in (STEP_IN, Act(2, Deed.SET), EndTurn()):
        with pytest.raises(Refusal, match="not your turn"):
            give(rival, battle, order)


def test_a_player_cannot_play_on_into_the_next_armys_turn(player, battle):
    with pytest.raises(Refusal, match="not your turn"):
        give(player, battle, EndTurn(), EndTurn())


def test_a_player_cannot_make_a_ruling(player, battle):
    for order in (EndBattle(1), Narrate("We win.")):
        with pytest.raises(Refusal, match="Only the GM"):
            give(player, battle, order)


def test_the_gm_can_take_an_army_back_in_mid_battle(gm, player, signed_in, battle):
    form = {"revision": battle.revision, "force_1": "gm:balanced", "force_2": "players:balanced"}
    signed_in(gm).post(battle.url("battle-arrange"), form)
    battle.refresh_from_db()
    with pytest.raises(Refusal, match="not your turn"):
        give(player, battle, STEP_IN)


def test_a_player_undoes_their_own_order_but_no_one_elses(gm, player, battle):
    give(player, battle, STEP_IN)
    undo(player, battle)
    assert tokens(battle)["Guard"].square == (0, 0)
    give(gm, battle, STEP_IN)
    with pytest.raises(Refusal, match="someone else's"):
        undo(player, battle)


def test_only_the_gm_undoes_past_a_roll(gm, player, battle):
    give(player, battle, EndTurn())
    with pytest.raises(Refusal, match="past a roll"):
        undo(player, battle)
    undo(gm, battle)
    assert battle.acting == 1


def test_the_bot_takes_its_turn_unasked_and_is_undone_with_the_order_before(gm, player, battle):
    battle.forces.filter(number=2).update(control=Force.Control.BOT)
    before = battle.current
    give(player, battle, EndTurn())
    assert (battle.turn, battle.acting) == (2, 1)
    undo(gm, battle)
    assert battle.current == before


def test_the_bot_plays_one_unit(player, battle):
    length = battle.length
    battle_play_unit(actor=player, battle=battle, revision=battle.revision, unit=1)
    assert battle.length == length + 1
    assert tokens(battle)["Guard"].spent or battle.status == Battle.Status.FINISHED


def test_the_bot_plays_one_sides_turn_and_no_more(gm, battle):
    give(gm, battle, Act(1, Deed.SET))
    autoplay(gm, battle, Stretch.TURN)
    assert (battle.turn, battle.acting) == (1, 2)


def test_only_the_gm_hands_the_whole_battle_to_the_bot(gm, player, battle):
    with pytest.raises(Refusal, match="Only the GM"):
        autoplay(player, battle, Stretch.BATTLE)
    assert autoplay(gm, battle, Stretch.BATTLE) is None
    assert battle.status == Battle.Status.FINISHED


def test_a_long_stretch_is_cut_into_requests(gm, signed_in, battle, monkeypatch):
    monkeypatch.setattr(sitting, "BOT_SECONDS", -1)
    give(gm, battle, Act(1, Deed.SET))
    form = {"revision": battle.revision, "stretch": "battle"}
    reply = signed_in(gm).post(battle.url("battle-autoplay"), form, headers=HTMX)

    assert reply.context["unfinished"] == Stretch.BATTLE
    assert Battle.objects.get().length == battle.length + 1


def test_a_suggestion_is_shown_and_changes_nothing(player, signed_in, battle):
    aim = signed_in(player).get(battle.get_absolute_url(), {"suggest": 1}).context["page"].aim
    assert Battle.objects.get().revision == battle.revision
    give(player, battle, aim.chosen[0].order)
    assert Battle.objects.get().length == battle.length
