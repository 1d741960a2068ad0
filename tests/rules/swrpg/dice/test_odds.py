from collections import Counter
from fractions import Fraction

import pytest

from rules.dice import Thrown
from rules.swrpg.dice import Pool, Sign, chance_of, hit_chance, odds_of, symbols_of
from rules.swrpg.dice.faces import FACES
from rules.swrpg.dice.odds import advantage_chances, success_chances

# From the rule book: a hit, mean net successes, mean net advantage, mean uncancelled successes,
# net threat, a hit with advantage, a Triumph and a Despair.
POOLS = [
    (Pool(1, 0, 0, 1, 0, 0), ["11/32", "1/8", "-1/8", "27/64", "23/64", "1/64", "0", "0"]),
    (
        Pool(2, 0, 0, 2, 0, 0),
        ["891/2048", "1/4", "-1/4", "689/1024", "1783/4096", "189/4096", "0", "0"],
    ),
    (
        Pool(3, 0, 0, 3, 0, 0),
        ["31297/65536", "3/8", "-3/8", "229263/262144", "62455/131072", "4003/65536", "0", "0"],
    ),
    (
        Pool(5, 0, 0, 5, 0, 0),
        [
            "283235851/536870912",
            "5/8",
            "-5/8",
            "1312783145/1073741824",
            "566777203/1073741824",
            "40920573/536870912",
            "0",
            "0",
        ],
    ),
    (
        Pool(6, 0, 0, 6, 0, 0),
        [
            "4686031629/8589934592",
            "3/4",
            "-3/4",
            "11870982375/8589934592",
            "1173455831/2147483648",
            "2771806911/34359738368",
            "0",
            "0",
        ],
    ),
    (
        Pool(4, 0, 0, 2, 0, 0),
        ["188879/262144", "3/2", "1", "27283/16384", "3061/16384", "24037/65536", "0", "0"],
    ),
    (
        Pool(1, 0, 0, 5, 0, 0),
        ["9375/131072", "-15/8", "-25/8", "21875/262144", "248995/262144", "1/262144", "0", "0"],
    ),
    (
        Pool(3, 0, 1, 3, 0, 0),
        [
            "9043/16384",
            "17/24",
            "7/24",
            "871477/786432",
            "177399/524288",
            "256241/1572864",
            "0",
            "0",
        ],
    ),
    (
        Pool(3, 0, 0, 3, 0, 2),
        [
            "66509/196608",
            "-7/24",
            "-25/24",
            "456635/786432",
            "366611/589824",
            "6379/393216",
            "0",
            "0",
        ],
    ),
    (
        Pool(1, 2, 0, 3, 0, 0),
        [
            "10667/18432",
            "19/24",
            "-7/24",
            "168571/147456",
            "11275/24576",
            "28031/294912",
            "23/144",
            "0",
        ],
    ),
    (
        Pool(1, 2, 1, 2, 1, 1),
        [
            "1025885/1990656",
            "13/24",
            "1/8",
            "510623/497664",
            "377135/995328",
            "2035457/15925248",
            "23/144",
            "1/12",
        ],
    ),
    (
        Pool(0, 2, 0, 2, 0, 0),
        ["217/384", "2/3", "-1/6", "17/18", "961/2304", "781/9216", "23/144", "0"],
    ),
    (Pool(0, 1, 0, 0, 1, 0), ["25/72", "1/12", "0", "5/12", "11/36", "1/48", "1/12", "1/12"]),
    (Pool(3, 0, 0, 0, 0, 0), ["7/8", "15/8", "15/8", "15/8", "0", "385/512", "0", "0"]),
]


def mean(chances):
    return sum(net * chance for net, chance in chances.items())


def hit_with_advantage(pool):
    """Reads each die through `symbols_of`, so that the figures check the reading too."""
    ways = Counter({(0, 0): 1})
    for die in pool.dice:
        faces = range(1, len(FACES[die]) + 1)
        before, ways = ways, Counter()
        for shown in (symbols_of(Pool().plus(die, 1), Thrown((face,))) for face in faces):
            for (successes, advantage), count in before.items():
                ways[successes + shown.net_successes, advantage + shown.net_advantage] += count
    return Fraction(sum(count for nets, count in ways.items() if min(nets) > 0), ways.total())


@pytest.mark.parametrize(("pool", "figures"), POOLS, ids=[str(pool) for pool, _ in POOLS])
def test_the_odds_are_the_rule_books(pool, figures):
    successes, advantage = success_chances(pool), advantage_chances(pool)
    assert [
        hit_chance(pool),
        mean(successes),
        mean(advantage),
        mean({net: chance for net, chance in successes.items() if net > 0}),
        sum(chance for net, chance in advantage.items() if net < 0),
        hit_with_advantage(pool),
        chance_of(Sign.TRIUMPH, pool),
        chance_of(Sign.DESPAIR, pool),
    ] == [Fraction(figure) for figure in figures]

    hit, _, swing, uncancelled, *_ = (float(Fraction(figure)) for figure in figures)
    odds = odds_of(pool)
    floats = odds.hit, odds.advantage - odds.threat, odds.successes
    assert floats == pytest.approx((hit, swing, uncancelled))


def test_no_dice_never_hit():
    assert hit_chance(Pool()) == 0
