from fractions import Fraction

import pytest

from rules.battletech import tables


def test_g1_chances():
    ways = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]
    assert [tables.chance(number) for number in range(14)] == [Fraction(n, 36) for n in ways]


def test_g14_means():
    means = {size: round(float(tables.mean_cluster(size)), 2) for size in tables.CLUSTERS}
    assert means == {2: 1.42, 4: 2.64, 5: 3.17, 6: 4.0, 10: 6.31, 15: 9.5, 20: 12.69}


@pytest.mark.parametrize(("amount", "by", "result"), [(55, 10, 6), (50, 10, 5), (1, 2, 1)])
def test_b22_every_fraction_goes_up(amount, by, result):
    assert tables.divided(amount, by) == result


def test_groups_always_sum_to_the_total():
    assert tables.grouped(27) == (5, 5, 5, 5, 5, 2)
    for damage in range(200):
        groups = tables.grouped(damage)
        assert sum(groups) == damage
        assert set(groups[:-1]) <= {5}
        assert all(0 < group <= 5 for group in groups)


@pytest.mark.parametrize(
    ("tons", "points"), [(20, (6, 5, 3, 4)), (55, (18, 13, 9, 13)), (100, (31, 21, 17, 21))]
)
def test_g16_internal_structure(tons, points):
    assert [tables.STRUCTURE[tons][where] for where in ("HD", "CT", "RT", "LA", "RL")] == [
        3,
        *points,
    ]
