"""Platoons gathering into regiments."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.azgaar.forces import UnitType
from rules.azgaar.raising.platoons import Platoons
from rules.azgaar.raising.search import NOBODY, Search

CLOSE_BY = 20  # Pixels.
REGIMENT_POINTS = 3  # A regiment's expected size, in population points.
SHORTFALL_PER_PIXEL = 20  # A platoon looks one pixel further for each 20 troops that it lacks.
SEPARATE_SHORTFALL_PER_PIXEL = 40
MIXED = -1  # The kind of all the unit types that are not separate.


class Gathering(NamedTuple):
    platoon: int  # The one that the others joined.
    troops: dict[str, int]  # Its own unit type first, and the rest as they arrived.


def merge(platoons: Platoons, units: Sequence[UnitType], population_rate: float) -> list[Gathering]:
    """Let each platoon in turn join a later one. Those that join nobody remain, largest first."""
    if not platoons.troops.size:
        return []
    expected = REGIMENT_POINTS * population_rate
    kinds = np.array([index if unit.separate else MIXED for index, unit in enumerate(units)])
    kind = kinds[platoons.unit]
    search = Search(platoons.x, platoons.y)
    nearest = search.nearest_later(CLOSE_BY)
    # No second nearest is tried when the nearest is of another kind.
    nearest[kind[nearest] != kind] = NOBODY

    totals: list[int] = platoons.troops.tolist()
    names = [unit.name for unit in units]
    troops = [
        {names[unit]: count} for unit, count in zip(platoons.unit.tolist(), totals, strict=True)
    ]

    def further_off(platoon: int) -> int:
        per_pixel = SHORTFALL_PER_PIXEL if kind[platoon] == MIXED else SEPARATE_SHORTFALL_PER_PIXEL
        radius = (expected - totals[platoon]) / per_pixel
        later = np.flatnonzero(kind[platoon + 1 :] == kind[platoon]) + (platoon + 1)
        found = search.within(platoon, later, radius)
        return next((other for other in found if totals[other] < expected), NOBODY)

    remaining = []
    for platoon, target in enumerate(nearest.tolist()):
        if target == NOBODY and totals[platoon] < expected:
            target = further_off(platoon)
        if target == NOBODY:
            remaining.append(platoon)
            continue
        totals[target] += totals[platoon]
        joined = troops[target]
        for name, count in troops[platoon].items():
            joined[name] = joined.get(name, 0) + count
    remaining.sort(key=totals.__getitem__, reverse=True)
    return [Gathering(platoon, troops[platoon]) for platoon in remaining]
