"""Talents that a GM invents."""

import pytest

from rules.engine.play import IllegalOrder
from rules.swrpg import battle
from rules.swrpg.battle.orders import Pass
from rules.swrpg.dice import Pool
from rules.swrpg.effects import Activation, Band, Duration, Effect, Hook, Recipients, UnitKind
from tests.rules.swrpg.battle.field import (
    at,
    board,
    fight,
    figure,
    give,
    log,
    move,
    pass_round,
    pool,
    reachable,
    shows,
    strike,
    troops,
    use,
)


def gifted(*effects, enemy="E3", ground=None, **more):
    blue = [troops("E5", (3, 3, 3), *effects, **more), troops("F5"), troops("D5", vehicle=True)]
    return fight([*blue, troops("A8")], [troops(enemy)], ground=ground)


@pytest.mark.parametrize(
    ("effect", "dice"),
    [
        (Effect(hook=Hook.BOOSTS, per_rank=True), Pool(2, 1, 2, 3)),
        (Effect(hook=Hook.SETBACKS), Pool(2, 1, 0, 3, 0, 1)),
        (Effect(hook=Hook.UPGRADES, amount=3), Pool(1, 3, 0, 3)),
        (Effect(hook=Hook.DOWNGRADES, amount=3), Pool(3, 0, 0, 3)),
    ],
)
def test_dice_hooks(effect, dice):
    assert pool(gifted(effect, leadership=1)) == dice


def test_move_hook():
    assert at("H5") in reachable(gifted(Effect(hook=Hook.MOVE)), 1)
    assert not reachable(gifted(Effect(hook=Hook.MOVE, amount=-5)), 1)


def test_reach_stops_at_long_range():
    sniper = troops("A8", (3, 3, 3), Effect(hook=Hook.REACH, amount=3))
    state = fight([sniper], [troops("H8"), troops("I8")])
    assert pool(state).setback == 2
    with pytest.raises(IllegalOrder, match="Extreme"):
        pool(state, target=12)


@pytest.mark.parametrize(
    ("condition", "boosts"),
    [
        ({"terrain": ("urban",)}, 1),
        ({"terrain": ("rugged",)}, 0),
        ({"target_kind": UnitKind.INFANTRY}, 1),
        ({"target_kind": UnitKind.VEHICLE}, 0),
        ({"bands": (Band.SHORT,)}, 1),
        ({"bands": (Band.CLOSE, Band.MEDIUM)}, 0),
        ({"terrain": ("urban",), "bands": (Band.CLOSE,)}, 0),
        ({"owner_dug_in": True}, 0),
        ({"tag": "gas"}, 0),
    ],
)
def test_every_condition_must_hold(condition, boosts):
    state = gifted(Effect(hook=Hook.BOOSTS, **condition), ground=board(urban="E5"))
    assert pool(state).boost == boosts


def test_protection_depends_on_the_units_own_square():
    hide = Effect(hook=Hook.DEFENSE, terrain=("urban",))
    state = fight([troops("E5")], [troops("E3", (3, 3, 3), hide)], ground=board(urban="E5"))
    assert pool(state).setback == 0


def test_an_effect_can_need_a_tag_that_the_unit_may_give():
    state = gifted(Effect(hook=Hook.ATTACK_TAG, tag="gas"), Effect(hook=Hook.BOOSTS, tag="gas"))
    assert (pool(state).boost, pool(state, tag="gas").boost) == (0, 1)
    with pytest.raises(IllegalOrder, match="that kind of attack"):
        pool(state, 2, tag="gas")


@pytest.mark.parametrize(("key", "boosts"), [("", 3), ("Other", 5)])
def test_a_stack_key_gives_only_the_largest(key, boosts):
    two, three = (
        Effect(hook=Hook.BOOSTS, amount=2, stack_key=key),
        Effect(hook=Hook.BOOSTS, amount=3),
    )
    assert pool(gifted(two, three)).boost == boosts


@pytest.mark.parametrize(
    ("kind", "defenses"), [(None, [1, 1, 1, 0]), (UnitKind.VEHICLE, [0, 0, 1, 0])]
)
def test_a_passive_effect_on_allies_is_checked_live(kind, defenses):
    state = gifted(
        Effect(hook=Hook.DEFENSE, recipients=Recipients.CLOSE_ALLIES, recipient_kind=kind)
    )
    assert [figure(state, unit, "defense") for unit in (1, 2, 3, 4)] == defenses
    move(state, 1, "E7")
    assert figure(state, 3, "defense") == 0


@pytest.mark.parametrize(
    ("duration", "armors"),
    [
        (Duration.UNTIL_NEXT_TURN, [1, 1, 0]),
        (Duration.UNTIL_MOVED, [1, 0, 0]),
        (Duration.REST_OF_BATTLE, [1, 1, 1]),
        (Duration.ALWAYS, [1, 1, 1]),
    ],
)
def test_durations(duration, armors):
    allies, action = Recipients.CLOSE_ALLIES, Activation.ACTION
    state = gifted(Effect(hook=Hook.ARMOR, activation=action, duration=duration, recipients=allies))
    use(state, 1, "own", "action")
    give(state, Pass(1))
    give(state, Pass(11))
    seen = [figure(state, 2, "armor")]
    move(state, 2, "H5")
    pass_round(state)
    seen.append(figure(state, 2, "armor"))
    give(state, Pass(1))
    assert [*seen, figure(state, 2, "armor")] == armors


def test_a_free_move_fires_once_a_turn_whatever_its_amount():
    state = gifted(
        Effect(hook=Hook.FREE_MOVE, amount=9), Effect(hook=Hook.MOVE_AFTER_HIT, amount=9)
    )
    strike(state, shows(1))
    for square in ("E6", "E7", "E8"):
        move(state, 1, square)
    assert state.acting == 2


def test_a_talent_can_shield_allies_from_morale_damage():
    calm = Effect(hook=Hook.NO_MORALE, recipients=Recipients.CLOSE_ALLIES)
    state = fight([troops("E5")], [troops("E3"), troops("E2", (3, 3, 3), calm)])
    strike(state, shows(1, advantage=3))
    assert state.unit[11].morale == 9


def test_carry_counts_passengers():
    state = fight(
        [
            troops("E7", (3, 3, 3), Effect(hook=Hook.CARRY, per_rank=True)),
            troops("F7"),
            troops("D7"),
        ],
        [troops("J1")],
    )
    move(state, 1, "E6", (2, "E7"), (3, "E5"))
    assert [token.square for token in battle.scene(state).tokens[1:3]] == [at("E7"), at("E5")]


def test_the_card_explains_the_talents_that_no_glossary_has():
    state = gifted(Effect(hook=Hook.BOOSTS), fast=1)
    assert battle.card(state, 1).meanings == {"Own": "The GM's idea."}


def test_a_note_is_on_the_card():
    state = gifted(Effect(hook=Hook.NOTE, text="Can swim."))
    assert "Own: Can swim." in battle.card(state, 1).notes


@pytest.mark.parametrize("hook", Hook)
def test_any_hook_can_be_activated_and_is_explained(hook):
    state = gifted(Effect(hook=hook, activation=Activation.MANEUVER, tag="gas", text="Run"))
    [(said, gain)] = log(state, use(state, 1, "own"))
    assert said == "Unit 1 used Own."
    assert f"Own: {gain}." in battle.card(state, 1).notes
