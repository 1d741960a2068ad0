"""A quick estimate of what a unit's guns would do, for weighing many moves."""

from collections.abc import Callable
from functools import cache, lru_cache

from rules.battletech.battle import combat
from rules.battletech.battle.combat.to_hit import range_terms
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Shot, Target, Unit
from rules.battletech.record_sheet import Weapon
from rules.battletech.tables import ways
from rules.working import total

# The mean damage at a distance, given the number to hit before range.
Battery = Callable[[int, int], float]


def battery_of(state: State, unit: Unit) -> Battery:
    mounts = unit.sheet.mounts
    working = () if combat.why_cannot_fire(unit) else combat.working_weapons(unit)
    guns = tuple(
        (mounts[index].weapon, float(combat.mean_damage(state, unit, Shot(index, Target(), (), 0))))
        for index in working
        if not mounts[index].rear
    )
    return _battery(guns, combat.cooling(unit), state.house_rules.revised_ranges)


@lru_cache(maxsize=256)
def _battery(guns: tuple[tuple[Weapon, float], ...], cooling: int, revised: bool) -> Battery:
    @cache
    def damage(distance: int, number: int) -> float:
        """The most for the heat first, until the sinks are full."""
        shots = [
            (mean * ways(number + total(terms)) / 36, weapon.heat)
            for weapon, mean in guns
            if (terms := range_terms(weapon, distance, revised))
        ]
        dealt, spare = 0.0, cooling or sum(heat for _, heat in shots)  # A vehicle makes no heat.
        for value, heat in sorted(shots, key=lambda shot: shot[1] / (shot[0] or 1e-9)):
            dealt += value * min(1, spare / heat) if heat else value
            spare = max(0, spare - heat)
        return dealt

    return damage
