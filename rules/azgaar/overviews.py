"""The sums behind the overviews, and what a change of war alert does to a regiment."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from rules.azgaar.forces import UnitType
from rules.azgaar.numbers import rounded, whole
from rules.azgaar.world import Scale, State

MOST_ALERT = 1000


def personnel(troops: Mapping[str, int], unit_types: Iterable[UnitType]) -> int:
    """A state's Total, which counts every member of a crew."""
    return sum(troops.get(unit.name, 0) * unit.crew for unit in unit_types)


def population(state: State, scale: Scale) -> int:
    return whole((state.rural + state.urban * scale.urbanization) * scale.population_rate)


def percent(part: float, of: float) -> float:
    return part / of * 100 if of else 0


def degrees(x: float, y: float, scale: Scale) -> tuple[float, float] | None:
    """Latitude and longitude, if the map says where on the globe it lies."""
    if scale.degrees is None:
        return None
    north, tall, west, wide = scale.degrees
    return rounded(north - y / scale.height * tall, 2), rounded(west + x / scale.width * wide, 2)


class Footing(Struct, frozen=True):
    """The troops that a regiment had at some war alert.

    Every change of alert scales from here, so rounding never adds up and 0 loses nobody.
    """

    alert: float
    troops: dict[str, int]

    def at(self, alert: float) -> dict[str, int]:
        if not self.alert:
            return _present(self.troops)
        return _present(
            {name: whole(count * alert / self.alert) for name, count in self.troops.items()}
        )


def footing_for(
    troops: Mapping[str, int], kept: Footing | None, *, old: float, new: float
) -> Footing:
    """What to scale from as the alert goes from `old` to `new`."""
    present = _present(troops)
    if kept and kept.alert and kept.at(old) == present:
        return kept
    # Troops that were mustered at an alert of 0 have no ratio to scale by, so they stand.
    return Footing(old or new, present)


def _present(troops: Mapping[str, int]) -> dict[str, int]:
    return {name: count for name, count in troops.items() if count}
