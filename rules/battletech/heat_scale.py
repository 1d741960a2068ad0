"""G20's table, in words for a record sheet."""

from typing import NamedTuple

from rules.battletech import tables
from rules.working import MINUS

HOTTEST = max(tables.HEAT_SHUTDOWN)


class HeatStep(NamedTuple):
    heat: int
    effect: str


_ROWS = (
    {heat: f"{MINUS}{lost} walk" for heat, lost in tables.HEAT_SLOWS.items()},
    {heat: f"+{added} to hit" for heat, added in tables.HEAT_SPOILS_AIM.items()},
    {
        heat: "Shuts down" if heat == HOTTEST else f"Shutdown, avoid on {roll}+"
        for heat, roll in tables.HEAT_SHUTDOWN.items()
    },
    {heat: f"Explosion, avoid on {roll}+" for heat, roll in tables.HEAT_EXPLOSION.items()},
)
STEPS = tuple(sorted(HeatStep(*step) for row in _ROWS for step in row.items()))


def in_force(heat: int) -> list[HeatStep]:
    """Only the highest step reached in each row counts."""
    reached = ([step for step in row.items() if step[0] <= heat] for row in _ROWS)
    return [HeatStep(*max(steps)) for steps in reached if steps]
