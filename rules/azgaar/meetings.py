"""A day's marching, and who runs into whom. Lengths are in map pixels, and times in days."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rules.azgaar.marches import HAIR, Route
from rules.azgaar.world import Point

Pair = frozenset[str]


@dataclass(frozen=True)
class Allegiance:
    """Whose a force is. An army has all its faction's states, which may be none."""

    faction: int | None
    states: frozenset[int]
    enemies: frozenset[int]

    @classmethod
    def of(cls, faction: int | None, relations: Mapping[int, Mapping[int, str]]) -> "Allegiance":
        """`relations` has those of each of its states."""
        stances = (stance for own in relations.values() for stance in own.items())
        enemies = frozenset(state for state, stance in stances if stance == "Enemy")
        return cls(faction, frozenset(relations), enemies)

    def is_one_with(self, other: "Allegiance") -> bool:
        """Whether they serve one faction, or one state."""
        return self == other or (self.faction is not None and self.faction == other.faction)

    def is_hostile_to(self, other: "Allegiance") -> bool:
        if self.is_one_with(other):
            return False
        if self.states and other.states:
            return bool(self.enemies & other.states or other.enemies & self.states)
        # With no relations to go by, the GM is asked about every other faction.
        return self.faction is not None and other.faction is not None


@dataclass
class Column:
    """A force on the map. One that stands still has a route of one point, and no pace."""

    key: str
    route: Route
    covered: float = 0
    pace: float = 0

    @property
    def place(self) -> Point:
        return self.route.at(self.covered)

    @property
    def marching(self) -> bool:
        return self.covered < self.route.length

    def march(self, time: float = 1) -> None:
        self.covered += self.pace * time
        if self.covered >= self.route.length - HAIR:
            self.covered = self.route.length


def within(reach: float, one: Point, other: Point) -> bool:
    return math.dist(one, other) <= reach + HAIR


class Theatre:
    """Every force that can meet another."""

    def __init__(
        self, columns: Sequence[Column], allegiance_of: Callable[[str], Allegiance], reach: float
    ) -> None:
        self.columns, self.reach = columns, reach
        sides: dict[Allegiance, int] = {}
        side = [sides.setdefault(allegiance_of(each.key), len(sides)) for each in columns]
        hostile = np.array([[one.is_hostile_to(other) for other in sides] for one in sides])
        self.hostile = hostile[np.ix_(side, side)] if columns else hostile

    def march(self, passing: Collection[Pair]) -> list[tuple[Column, Column]]:
        """March for a day. Those that meet go no further, and each pair has a marcher first."""
        stops: dict[str, float] = {}
        met = []
        pairs = [pair for pair in self._near() if {each.key for each in pair} not in passing]
        times = {n: _contact(*pair, self.reach, stops) for n, pair in enumerate(pairs)}
        while due := [(time, n) for n, time in times.items() if time is not None]:
            now, first = min(due)
            met.append(pairs[first])
            del times[first]
            stopped = {each.key for each in pairs[first]} - stops.keys()
            stops |= dict.fromkeys(stopped, now)
            for n, time in times.items():
                # One that stops may now miss another, or be caught by it.
                later = time is None or time > now + HAIR
                if later and stopped & {each.key for each in pairs[n]}:
                    times[n] = _contact(*pairs[n], self.reach, stops)
        for column in self.columns:
            if column.marching:
                column.march(stops.get(column.key, 1))
        return met

    def _near(self) -> Iterator[tuple[Column, Column]]:
        """The hostile pairs that a day's march could bring together."""
        columns = self.columns
        pace = np.array([each.pace if each.marching else 0 for each in columns])
        movers = np.flatnonzero(pace)
        if not movers.size:
            return
        x, y = np.array([each.place for each in columns]).T
        apart = np.hypot(x[movers, None] - x, y[movers, None] - y)
        near = self.hostile[movers] & (apart <= self.reach + HAIR + pace[movers, None] + pace)
        for row, other in np.argwhere(near):
            if movers[row] < other or not pace[other]:
                yield columns[movers[row]], columns[other]


def _contact(one: Column, other: Column, reach: float, stops: Mapping[str, float]) -> float | None:
    """The first moment of the day at which they are within reach and drawing closer."""

    def gap(time: float) -> Point:
        (x, y), (to_x, to_y) = (
            each.route.at(each.covered + each.pace * min(time, stops.get(each.key, 1)))
            for each in (one, other)
        )
        return to_x - x, to_y - y

    turns = {0.0, 1.0}
    for each in (one, other):
        if each.marching:
            turns |= {(stone - each.covered) / each.pace for stone in each.route.milestones}
            turns.add(stops.get(each.key, 1))
    # Between turns both go straight, so the square of the gap is a quadratic in time.
    for start, end in pairwise(sorted(turn for turn in turns if 0 <= turn <= 1)):
        (x, y), (end_x, end_y) = gap(start), gap(end)
        dx, dy = end_x - x, end_y - y
        if (moved := math.hypot(dx, dy)) <= HAIR:
            continue
        closest_after = -(x * dx + y * dy) / moved
        miss = abs(x * dy - y * dx) / moved
        if closest_after > HAIR and miss <= reach + HAIR:
            touch_after = max(closest_after - math.sqrt(max(reach**2 - miss**2, 0)), 0)
            if touch_after <= moved + HAIR / 2:
                return start + (end - start) * min(touch_after / moved, 1)
    return None
