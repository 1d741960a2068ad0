"""One order that asks for 2d6, then a d4, then 2d6 again, whatever the system."""

import re
from html import unescape

import pytest

from battles.models import Battle
from battles.play.services import battle_reroll, battle_undo
from rules.dice import Die, Handful, KeyedDice, Roll, Symbol, Thrown
from rules.engine.codec import encode
from rules.tome import battle as tome
from tests.battles.fields import STEP_IN, give

TO_HIT, LOCATION = (
    Handful((Die(6), Die(6)), 1, "unit 1", purpose, lambda: [Symbol("Total", 12, 2)])
    for purpose in ("the shot", "its location")
)


@pytest.fixture
def rolled(monkeypatch, battle):
    results, resolve = [], tome.resolve

    def with_dice(state, order, dice):
        scatter = Roll(4, 1, "unit 1", "scatter")
        results[:] = dice.throw(TO_HIT), dice.roll(scatter), dice.throw(LOCATION)
        return resolve(state, order, dice)

    monkeypatch.setattr(tome, "resolve", with_dice)
    return results


@pytest.fixture
def send(gm, signed_in, battle, rolled):
    """Answers the panel, with whatever it carries from earlier answers."""
    Battle.objects.update(real_dice=True)
    client, carried = signed_in(gm), []

    def send(face=(), **reply):
        form = {"revision": battle.revision, "orders": encode([STEP_IN]), "face": [*carried, *face]}
        page = client.post(battle.url("battle-order"), form | reply).text
        first_form = page.partition('id="dice"')[2].partition("</form>")[0]
        carried[:] = map(unescape, re.findall(r'name="face" value="(.*?)"', first_form))
        return page

    return send


def test_handfuls_and_single_dice_follow_each_other(send, rolled, battle):
    assert "Roll for the shot" in send()
    assert "Roll a d4 for scatter" in send(way="counts", **{"count-1": 9})
    assert "Roll for its location" in send(face=[3])
    assert Battle.objects.get().revision == battle.revision
    send(way="faces", **{"die-1": 6, "die-2": 1})
    assert rolled == [Thrown(counts=(9,)), 3, Thrown(faces=(6, 1))]
    assert Battle.objects.get().steps.last().rolled


def test_the_app_can_roll_one_handful_with_the_battles_dice(send, rolled, battle):
    send(way="app")
    send(face=[3])
    send(way="counts", **{"count-1": 2})
    assert rolled == [KeyedDice(battle.seed).throw(TO_HIT), 3, Thrown(counts=(2,))]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"way": "counts", "count-1": -1}, "Total: A count cannot be negative."),
        ({"way": "counts", "count-1": -1, "anyway": "on"}, "cannot be negative"),
        ({"way": "counts", "count-1": "2.5"}, "Total: Enter a whole number."),
        ({"way": "counts", "count-1": ""}, "Total: This field is required."),
        ({"way": "counts", "count-1": 13}, "Total: these dice can show 2 to 12, not 13."),
        ({"way": "faces", "die-1": 7, "die-2": 1}, "A d6 shows 1 to 6, not 7."),
        ({"way": "faces", "die-1": 1}, "Pick the face that it shows."),
    ],
)
def test_a_bad_answer_is_asked_for_again(send, reply, reason):
    page = send(**reply)
    assert reason in page
    assert "Roll for the shot" in page


def test_a_doubted_count_can_be_used_anyway(send):
    assert "Roll a d4" in send(way="counts", anyway="on", **{"count-1": 13})


def test_a_handful_outlasts_an_undo_but_not_a_reroll(gm, battle, rolled):
    give(gm, battle, STEP_IN)
    first = list(rolled)
    battle_undo(actor=gm, battle=battle, revision=battle.revision)
    give(gm, battle, STEP_IN)
    assert rolled == first
    battle_reroll(actor=gm, battle=battle, revision=battle.revision)
    assert battle.rerolls[TO_HIT.place] == 1
    assert rolled[0] == KeyedDice(battle.seed, {TO_HIT.place: 1}).throw(TO_HIT)
