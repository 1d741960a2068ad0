"""Reading a throw: counting its symbols, and cancelling them."""

from functools import lru_cache

from msgspec import Struct

from rules.dice import Thrown
from rules.swrpg.dice.faces import FACES, Sign
from rules.swrpg.dice.pool import Pool

# Each die's six counts, by the number of the face.
_COUNTS = {
    die: {number: tuple(map(face.count, Sign)) for number, face in enumerate(faces, 1)}
    for die, faces in FACES.items()
}


class Symbols(Struct, frozen=True, omit_defaults=True):
    """Before cancelling. Successes and failures leave out Triumphs and Despairs."""

    successes: int = 0
    advantage: int = 0
    triumphs: int = 0
    failures: int = 0
    threat: int = 0
    despairs: int = 0

    @property
    def net_successes(self) -> int:
        return self.successes + self.triumphs - self.failures - self.despairs

    @property
    def net_advantage(self) -> int:
        """Negative for net threat."""
        return self.advantage - self.threat

    @property
    def left(self) -> dict[Sign, int]:
        """What cancelling leaves. A Triumph or a Despair always keeps its own effect."""
        counts = {
            Sign.SUCCESS: self.net_successes,
            Sign.FAILURE: -self.net_successes,
            Sign.ADVANTAGE: self.net_advantage,
            Sign.THREAT: -self.net_advantage,
            Sign.TRIUMPH: self.triumphs,
            Sign.DESPAIR: self.despairs,
        }
        return {sign: count for sign, count in counts.items() if count > 0}

    def __str__(self) -> str:
        return ", ".join(sign.counted(count) for sign, count in self.left.items()) or "nothing left"


def symbols_of(pool: Pool, thrown: Thrown) -> Symbols:
    if thrown.counts:
        return Symbols(*thrown.counts)
    shown = [table[face] for table, face in zip(_tables(pool), thrown.faces, strict=True)]
    return Symbols(*map(sum, zip(*shown, strict=True)))


@lru_cache(maxsize=4096)
def _tables(pool: Pool) -> list[dict[int, tuple[int, ...]]]:
    return [_COUNTS[die] for die in pool.dice]
