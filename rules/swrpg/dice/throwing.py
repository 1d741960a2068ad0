"""Handing a pool to the battle's dice, whether the app's or real ones."""

from functools import lru_cache, partial

from rules.dice import Dice, Die, Handful, Symbol, Thrown
from rules.swrpg.dice.exhibits import PoolExhibit
from rules.swrpg.dice.faces import FACES, Sign, face_in_words
from rules.swrpg.dice.pool import Pool

_DICE = {
    die: Die(len(faces), die.capitalize(), tuple(map(face_in_words, faces)))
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
    symbols, exhibit = partial(_symbols, pool), partial(PoolExhibit, pool)
    return dice.throw(Handful(_dice(pool), turn, roller, purpose, symbols, exhibit))


@lru_cache(maxsize=4096)
def _dice(pool: Pool) -> tuple[Die, ...]:
    return tuple(_DICE[die] for die in pool.dice)


def _symbols(pool: Pool) -> list[Symbol]:
    def most(sign: Sign) -> int:
        return sum(max(face.count(sign) for face in FACES[die]) for die in pool.dice)

    return [Symbol(_LABELS[sign], most(sign)) for sign in Sign]
