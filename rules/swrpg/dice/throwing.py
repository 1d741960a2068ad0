"""Handing a pool to the battle's dice, whether the app's or real ones."""

from collections.abc import Sequence
from functools import lru_cache, partial
from operator import add, le

from msgspec.structs import replace

from rules.dice import Dice, Die, Handful, Symbol, Thrown
from rules.swrpg.dice.exhibits import PICTURES, PoolExhibit
from rules.swrpg.dice.faces import FACES, Sign, face_in_words
from rules.swrpg.dice.pool import Pool

_DICE = {
    die: Die(len(faces), die.capitalize(), tuple(map(face_in_words, faces)), PICTURES[die])
    for die, faces in FACES.items()
}
_LABELS = {
    Sign.SUCCESS: "Successes, without Triumphs",
    Sign.ADVANTAGE: "Advantage",
    Sign.TRIUMPH: "Triumphs",
    Sign.FAILURE: "Failures, without Despairs",
    Sign.THREAT: "Threat",
    Sign.DESPAIR: "Despairs",
}


def throw(dice: Dice, pool: Pool, turn: int, roller: str, purpose: str) -> Thrown:
    """The app's dice are fixed by turn, roller and purpose: no two orders may share all three."""
    return dice.throw(replace(_handful(pool), turn=turn, roller=roller, purpose=purpose))


@lru_cache(maxsize=4096)
def _handful(pool: Pool) -> Handful:
    """All of it but its place in the battle."""
    return Handful(
        tuple(_DICE[die] for die in pool.dice),
        turn=0,
        roller="",
        purpose="",
        symbols=partial(_symbols, pool),
        exhibit=partial(PoolExhibit, pool),
        can_show=partial(_can_show, pool),
    )


def _symbols(pool: Pool) -> list[Symbol]:
    def most(sign: Sign) -> int:
        return sum(max(face.count(sign) for face in FACES[die]) for die in pool.dice)

    return [Symbol(_LABELS[sign], most(sign)) for sign in Sign]


def _can_show(pool: Pool, counts: Sequence[int]) -> bool:
    # No die has both good and bad symbols, so each half is searched alone.
    signs = list(Sign)
    return _reaches(pool, signs[:3], counts[:3]) and _reaches(pool, signs[3:], counts[3:])


def _reaches(pool: Pool, signs: Sequence[Sign], counts: Sequence[int]) -> bool:
    reached = {(0,) * len(signs)}
    for die in pool.dice:
        steps = {tuple(map(face.count, signs)) for face in FACES[die]}
        sums = {tuple(map(add, before, step)) for before in reached for step in steps}
        reached = {each for each in sums if all(map(le, each, counts))}
    return tuple(counts) in reached
