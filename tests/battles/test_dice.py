import pytest

from battles.log import entries
from battles.models import Battle, Force
from battles.play.services import battle_reroll, battle_undo
from rules.engine.codec import encode
from rules.refusal import Refusal
from rules.tome.battle.orders import EndTurn, RollCommands
from tests.battles.fields import STEP_IN, give

HTMX = {"HX-Request": "true"}


def last_lines(battle):
    battle.refresh_from_db()
    [*_, entry] = entries(battle, battle.state(), first=1, last=battle.length)
    return [str(line) for line in entry.lines]


def reroll(gm, battle):
    battle_reroll(actor=gm, battle=battle, revision=battle.revision)


def test_a_reroll_is_marked_and_has_new_dice(gm, battle):
    give(gm, battle, EndTurn())
    length, rolls = battle.length, set()
    for _ in range(25):
        reroll(gm, battle)
        mark, roll = last_lines(battle)
        assert mark == "The GM had the dice rolled again."
        rolls.add(roll)
    assert len(rolls) > 1
    assert battle.length == length


def test_a_reroll_outlasts_an_undo(gm, battle):
    give(gm, battle, EndTurn())
    for _ in range(6):
        reroll(gm, battle)
        lines = last_lines(battle)
        battle_undo(actor=gm, battle=battle, revision=battle.revision)
        give(gm, battle, RollCommands())
        assert last_lines(battle) == lines


def test_only_a_roll_can_be_rerolled_and_only_by_the_gm(gm, player, battle):
    with pytest.raises(Refusal, match="Only the GM"):
        reroll(player, battle)
    give(gm, battle, STEP_IN)
    with pytest.raises(Refusal, match="rolled no dice"):
        reroll(gm, battle)


@pytest.fixture
def type_in(gm, rival, signed_in, battle):
    """With real dice on, the Horde is to roll. Its Commander Rating is 1."""
    Battle.objects.update(real_dice=True)
    battle.forces.update(control=Force.Control.PLAYERS)
    give(gm, battle, EndTurn())
    form = {"revision": battle.revision, "orders": encode([RollCommands()])}
    client = signed_in(rival)
    return lambda *faces: client.post(
        battle.url("battle-order"), form | {"face": faces}, headers=HTMX
    )


def test_real_dice_are_asked_of_the_player_whose_roll_it_is(
    type_in, signed_in, battle, rival, player
):
    assert "Roll a d4 for commands" in signed_in(rival).get(battle.get_absolute_url()).text
    assert "Use this roll" not in signed_in(player).get(battle.get_absolute_url()).text


def test_the_typed_face_is_the_roll(type_in, battle):
    type_in(3)
    assert last_lines(battle) == ["Host of Horde rolled 4 commands."]


@pytest.mark.parametrize(
    ("faces", "reply"),
    [
        ((5,), "A d4 shows 1 to 4, not 5."),
        ((0,), "A d4 shows 1 to 4, not 0."),
        (("two",), "Type the number"),
        ((), "Roll a d4"),
    ],
)
def test_a_face_that_the_die_lacks_is_refused_and_asked_for_again(type_in, battle, faces, reply):
    page = type_in(*faces).text
    assert reply in page
    assert "Use this roll" in page
    assert Battle.objects.get().revision == battle.revision
