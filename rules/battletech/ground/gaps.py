"""What it costs to walk somewhere from every hex, ignoring facing and units (A3, A4)."""

from collections.abc import Sequence
from functools import lru_cache

from rules.battletech.ground.tables import OFF_MAP, Ground

NO_ROUTE = 1_000_000


@lru_cache(maxsize=256)
def costs_to(ground: Ground, goals: frozenset[int], *, vehicle: bool = False) -> Sequence[int]:
    """The MP from each cell to the nearest goal, or `NO_ROUTE`."""
    ways_in = _ways_in(ground, vehicle)
    least = [NO_ROUTE] * len(ways_in)
    for goal in goals:
        least[goal] = 0
    waiting = {0: list(goals)}
    total = 0
    while waiting:
        for cell in waiting.pop(total, ()):
            if least[cell] == total:
                for source, cost in ways_in[cell]:
                    further = total + cost
                    if further < least[source]:
                        least[source] = further
                        waiting.setdefault(further, []).append(source)
        total += 1
    return least


@lru_cache(maxsize=1024)
def gaps(ground: Ground, target: int, *, vehicle: bool = False) -> Sequence[int]:
    """The MP from each cell to a neighbour of the target, or its distance if there is no route."""
    beside = frozenset(ground.neighbours[target]) - {OFF_MAP}
    return [
        ground.distance(cell, target) if cost == NO_ROUTE else cost
        for cell, cost in enumerate(costs_to(ground, beside, vehicle=vehicle))
    ]


@lru_cache(maxsize=16)
def _ways_in(ground: Ground, vehicle: bool) -> list[list[tuple[int, int]]]:
    """For each cell, the cells from which it can be entered and at what cost."""
    ways: list[list[tuple[int, int]]] = [[] for _ in ground.squares]
    for state, cost in enumerate(ground.costs(vehicle=vehicle)):
        cell, facing = divmod(state, 6)
        if cost and ground.enterable[cell]:
            ways[ground.neighbours[cell][facing]].append((cell, cost))
    return ways
