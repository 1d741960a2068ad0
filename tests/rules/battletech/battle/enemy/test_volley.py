from fractions import Fraction
from itertools import product
from random import Random

from rules.battletech.battle.enemy.volley import Rated, best_volley
from rules.battletech.battle.unit import Shot, Target


def shot(mount, heat, value, rounds=0, **way):
    return Rated(Shot(mount, Target(1), (), 7, **way), heat, Fraction(value), rounds)


def mounts(shots, cap):
    return [each.mount for each in best_volley(shots, cap).shots]


def test_a5_two_lesser_weapons_beat_the_best_one():
    assert mounts([shot(0, 7, 9), shot(1, 4, 5), shot(2, 4, 5)], 8) == [1, 2]


def test_a5_ties_go_to_less_heat_then_fewer_rounds_then_the_record_sheet():
    assert mounts([shot(0, 5, 4), shot(1, 4, 4)], 5) == [1]
    assert mounts([shot(0, 4, 4, rounds=1), shot(1, 4, 4)], 5) == [1]
    assert mounts([shot(0, 4, 4), shot(1, 4, 4)], 5) == [0]


def test_a5_an_ultra_fires_once_or_twice_but_not_both():
    ultra = [shot(0, 3, 10, 1), shot(0, 6, 14, 2, double=True)]

    assert best_volley(ultra, 5).shots == (ultra[0].shot,)
    assert best_volley(ultra, 15).shots == (ultra[1].shot,)


def test_a5_a_weapon_without_heat_fires_when_nothing_else_fits():
    assert mounts([shot(0, 10, 10), shot(1, 0, 2, 1)], 5) == [1]
    assert mounts([shot(0, 10, 10)], 8) == []


def test_a5_no_set_within_the_cap_is_better():
    rng = Random(5)
    for _ in range(60):
        shots = [
            shot(mount, rng.randint(0, 10), Fraction(rng.randint(1, 40), rng.choice((9, 36))))
            for mount in range(6)
        ]
        cap = rng.choice((5, 8, 15))
        sets = [
            [each for each, taken in zip(shots, picks, strict=True) if taken]
            for picks in product((False, True), repeat=6)
        ]
        cool = [each for each in sets if sum(one.heat for one in each) <= cap]

        assert best_volley(shots, cap).value == max(sum(one.value for one in each) for each in cool)
