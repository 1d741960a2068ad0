import pytest

from rules.dice import KeyedDice, RollNeeded, Thrown, TypedDice
from rules.refusal import Refusal
from rules.swrpg.dice import DieType, Pool, RollExhibit, Symbols, symbols_of, throw
from rules.swrpg.dice.faces import FACES

UPGRADES = [
    (3, 0, 3, 0),
    (3, 2, 1, 2),
    (3, 3, 0, 3),
    (3, 4, 1, 3),
    (3, 5, 0, 4),
    (1, 2, 1, 1),
    (1, 3, 0, 2),
    (0, 1, 1, 0),
    (0, 2, 0, 1),
]


def thrown(dice, pool):
    return throw(dice, pool, 1, "unit 1", "an attack")


def handful(pool):
    with pytest.raises(RollNeeded) as needed:
        thrown(TypedDice(), pool)
    return needed.value.roll


@pytest.mark.parametrize(("dice", "times", "small", "large"), UPGRADES)
def test_upgrades_are_the_rule_books(dice, times, small, large):
    assert Pool(ability=dice).upgraded(times) == Pool(ability=small, proficiency=large)


def test_a_triumph_is_a_success_and_a_despair_a_failure():
    hit = symbols_of(Pool(proficiency=1, difficulty=1), Thrown((12, 1)))
    assert (hit.net_successes, hit.triumphs) == (1, 1)
    miss = symbols_of(Pool(proficiency=1, challenge=1), Thrown((12, 12)))
    assert (miss.net_successes, miss.triumphs, miss.despairs) == (0, 1, 1)


def test_a_typed_triumph_adds_to_typed_successes():
    pool = Pool(ability=1, proficiency=1, difficulty=1)
    typed = {"Successes, without Triumphs": 2, "Triumphs": 1, "Failures, without Despairs": 1}
    counts = tuple(typed.get(symbol.label, 0) for symbol in handful(pool).symbols())
    assert symbols_of(pool, thrown(TypedDice([Thrown(counts=counts)]), pool)).net_successes == 2


def test_surplus_downgrades_do_nothing():
    assert Pool(ability=2, proficiency=1).downgraded(3) == Pool(ability=3)


def test_surplus_upgrades_add_half_a_die_each():
    assert Pool(ability=1).upgraded(3) == Pool(proficiency=2)
    assert Pool(ability=1).upgraded(2) == Pool(ability=1, proficiency=1)


def test_proficiency_11_is_two_advantage():
    assert symbols_of(Pool(proficiency=1), Thrown((11,))) == Symbols(advantage=2)


def test_taking_away_dice_stops_at_none():
    assert Pool(ability=1).plus(DieType.SETBACK, -1) == Pool(ability=1)


def test_the_worked_examples_faces_cancel():
    roll = RollExhibit(Pool(4, difficulty=3, setback=2), Thrown((4, 7, 8, 5, 2, 4, 1, 1, 5)))
    assert str(roll.symbols) == "2 successes, 2 advantage"
    assert [each.cancelled for each in roll.cancellings] == [1, 2]
    assert roll.dice[1].label == "Ability 7: success and advantage"


def test_the_apps_dice_are_independent_and_show_every_face():
    throws = [thrown(KeyedDice(str(seed)), Pool(1, 1, 1, 1, 1, 1)).faces for seed in range(1500)]
    assert [len(set(die)) for die in zip(*throws, strict=True)] == list(map(len, FACES.values()))
    assert len({faces[1:3] for faces in throws}) == 12 * 6


def test_adding_a_die_leaves_the_other_faces():
    *before, difficulty = thrown(KeyedDice("a"), Pool(3, difficulty=1)).faces
    *after, _, still = thrown(KeyedDice("a"), Pool(3, boost=1, difficulty=1)).faces
    assert (before, difficulty) == (after, still)


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        (Thrown((9, 1)), "A d8 shows 1 to 8, not 9"),
        (Thrown((1, 7)), "A d6 shows 1 to 6, not 7"),
        (Thrown((1,)), "a face for each die"),
        (Thrown(counts=(1, 0)), "a count for each symbol"),
        (Thrown(counts=(-1, 0, 0, 0, 0, 0)), "from 0 to"),
        (3, "a face for each die"),
    ],
)
def test_what_the_dice_lack_is_refused(typed, reply):
    with pytest.raises(Refusal, match=reply):
        thrown(TypedDice([typed]), Pool(ability=1, boost=1))


@pytest.mark.parametrize(
    ("counts", "doubt"),
    [
        ((1, 1, 0, 1, 1, 0), ""),
        ((0, 0, 1, 0, 0, 0), "Triumphs: these dice can show none, not 1."),
        ((0, 0, 0, 0, 3, 0), "Threat: these dice can show 0 to 2, not 3."),
        ((2, 1, 0, 0, 0, 0), "These dice cannot show all of those at once."),
        ((0, 0, 0, 2, 1, 0), "These dice cannot show all of those at once."),
    ],
)
def test_counts_beyond_the_pool_are_doubted(counts, doubt):
    assert handful(Pool(ability=1, difficulty=1)).doubt_about(counts) == doubt
