from collections import Counter
from random import Random

import pytest

from rules.dice import KeyedDice, RandomDice, Roll, RollNeeded, TypedDice
from rules.refusal import Refusal

ROLLS = [Roll(4, turn, "army 1", "commands") for turn in range(400)]


def test_keyed_dice_depend_on_the_place_of_a_roll_and_not_on_earlier_rolls():
    dice = KeyedDice("secret")
    assert [dice.roll(roll) for roll in ROLLS] == [KeyedDice("secret").roll(r) for r in ROLLS]


def test_another_seed_gives_other_rolls():
    assert list(map(KeyedDice("one").roll, ROLLS)) != list(map(KeyedDice("two").roll, ROLLS))


def test_a_second_roll_in_one_place_is_a_new_roll():
    dice = KeyedDice("secret")
    assert {dice.roll(ROLLS[0]) for _ in range(50)} == {1, 2, 3, 4}


@pytest.mark.parametrize("dice", [KeyedDice("secret"), RandomDice(Random(1))])
def test_every_face_is_about_as_likely(dice):
    faces = Counter(map(dice.roll, ROLLS))
    assert set(faces) == {1, 2, 3, 4}
    assert all(70 < count < 130 for count in faces.values())


def test_typed_dice_are_used_in_order_and_then_ask_for_more():
    dice = TypedDice([3, 1])
    assert [dice.roll(roll) for roll in ROLLS[:2]] == [3, 1]
    with pytest.raises(RollNeeded) as needed:
        dice.roll(ROLLS[2])
    assert needed.value.roll == ROLLS[2]


@pytest.mark.parametrize("face", [0, 5])
def test_a_typed_face_must_be_on_the_die(face):
    with pytest.raises(Refusal, match="shows 1 to 4"):
        TypedDice([face]).roll(ROLLS[0])
