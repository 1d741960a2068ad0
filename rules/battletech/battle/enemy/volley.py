"""A5: the best set of weapons under a heat cap. It needs no board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm

from msgspec import Struct

from rules.battletech.battle import combat
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Shot, Unit
from rules.battletech.tables import HARDEST, chance


class Rated(Struct, frozen=True):
    """One way to fire one weapon, with what it costs and is worth."""

    shot: Shot
    heat: int
    value: Fraction  # The chance to hit, times the mean damage.
    rounds: int = 0  # Of ammunition.


class Volley(Struct, frozen=True):
    shots: tuple[Shot, ...] = ()
    heat: int = 0
    value: Fraction = Fraction()
    rounds: int = 0

    @property
    def rank(self) -> tuple[Fraction, int, int]:
        """Lower is better: most value, then least heat, then least ammunition."""
        return -self.value, self.heat, self.rounds


def rate(state: State, unit: Unit, shots: Iterable[Shot]) -> list[Rated]:
    """Those that can hit, and that the ammunition would stretch to if all of them fired."""
    mounts = unit.sheet.mounts
    possible = [shot for shot in shots if shot.number <= HARDEST]
    claimed: Counter[tuple[str, bool]] = Counter()
    # The last rounds go to the likeliest weapons, and to an Ultra's second shell last.
    for shot in sorted(possible, key=lambda shot: (shot.double, shot.number)):
        if (weapon := mounts[shot.mount].weapon).shots:
            claimed[weapon.name, shot.cluster] += 1
            if claimed[weapon.name, shot.cluster] > combat.shots_left(unit, weapon, shot.cluster):
                possible.remove(shot)
    return [
        Rated(
            shot,
            combat.shot_heat(unit, shot),
            chance(shot.number) * combat.mean_damage(state, unit, shot),
            1 + shot.double if mounts[shot.mount].weapon.shots else 0,
        )
        for shot in possible
    ]


def best_volley(choices: Sequence[Rated], cap: int | None) -> Volley:
    """At most one shot from each weapon. With no cap, every weapon fires in its best way."""
    scale = lcm(*(each.value.denominator for each in choices))  # Whole numbers are quicker.
    weapons: dict[int, list[tuple[int, int, Rated]]] = {}
    for place, each in enumerate(choices):
        worth = each.value.numerator * scale // each.value.denominator
        weapons.setdefault(each.shot.mount, []).append((place, worth, each))

    # By heat, the best set so far: its value negated, its rounds and its places in `choices`.
    sets: dict[int, tuple[int, int, tuple[int, ...]]] = {0: (0, 0, ())}
    for ways in weapons.values():
        for heat, (loss, rounds, places) in list(sets.items()):
            for place, worth, way in ways:
                hotter = heat + way.heat
                if cap is None or hotter <= cap:
                    grown = (loss - worth, rounds + way.rounds, (*places, place))
                    if hotter not in sets or grown < sets[hotter]:
                        sets[hotter] = grown
    heat = min(sets, key=lambda heat: (sets[heat][0], heat))
    loss, rounds, places = sets[heat]
    shots = tuple(choices[place].shot for place in places)
    return Volley(shots, heat, Fraction(-loss, scale), rounds)
