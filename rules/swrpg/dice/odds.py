"""Exact odds, by adding one die at a time to a count of the ways to reach each result."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from rules.swrpg.dice.faces import FACES, Face, Sign
from rules.swrpg.dice.pool import Pool


class Odds(Struct, frozen=True):
    """What a pool may do, in floats, for the bot. Each list holds (net result, its chance)."""

    hit: float
    hits: tuple[tuple[int, float], ...]  # Net successes of 1 or more.
    swings: tuple[tuple[int, float], ...]  # Net advantage, negative for threat.
    successes: float  # This and the rest are means, of what is left after cancelling.
    advantage: float
    threat: float
    triumphs: float
    despairs: float


def success_chances(pool: Pool) -> dict[int, Fraction]:
    """The chance of each number of net successes."""
    return _chances(pool, _net_successes)


def advantage_chances(pool: Pool) -> dict[int, Fraction]:
    return _chances(pool, _net_advantage)


def hit_chance(pool: Pool) -> Fraction:
    return sum((chance for net, chance in success_chances(pool).items() if net > 0), Fraction())


def chance_of(sign: Sign, pool: Pool) -> Fraction:
    """That at least one die shows this symbol."""
    return 1 - _chances(pool, lambda face: sign in face)[0]


@lru_cache(maxsize=4096)
def odds_of(pool: Pool) -> Odds:
    hits = tuple((net, float(chance)) for net, chance in success_chances(pool).items() if net > 0)
    swings = tuple((net, float(chance)) for net, chance in advantage_chances(pool).items())
    return Odds(
        hit=sum(chance for _, chance in hits),
        hits=hits,
        swings=swings,
        successes=sum(net * chance for net, chance in hits),
        advantage=sum(net * chance for net, chance in swings if net > 0),
        threat=sum(-net * chance for net, chance in swings if net < 0),
        triumphs=pool.proficiency / 12,
        despairs=pool.challenge / 12,
    )


def _net_successes(face: Face) -> int:
    good = face.count(Sign.SUCCESS) + face.count(Sign.TRIUMPH)
    return good - face.count(Sign.FAILURE) - face.count(Sign.DESPAIR)


def _net_advantage(face: Face) -> int:
    return face.count(Sign.ADVANTAGE) - face.count(Sign.THREAT)


def _chances(pool: Pool, worth: Callable[[Face], int]) -> dict[int, Fraction]:
    ways = {0: 1}
    for die, count in pool.counts.items():
        steps = Counter(map(worth, FACES[die])).items()
        for _ in range(count):
            before, ways = ways, defaultdict(int)
            for total, reached in before.items():
                for step, faces in steps:
                    ways[total + step] += reached * faces
    throws = sum(ways.values())
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}
