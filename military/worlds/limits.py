"""The largest world that the pages can draw and the database can number."""

from rules.azgaar.raising.unit_types import MOST_UNIT_TYPES
from rules.azgaar.world import World
from rules.refusal import Refusal

MOST_STATES, MOST_REGIMENTS = 1_000, 20_000
LARGEST_ID = 10**8


def check_size(world: World) -> None:
    for what, count, most in (
        ("states", len(world.states), MOST_STATES),
        ("regiments", len(world.regiments), MOST_REGIMENTS),
        ("unit types", len(world.unit_types), MOST_UNIT_TYPES),
    ):
        if count > most:
            raise Refusal(
                f"This world has {count:,} {what}, and Muster takes up to {most:,}. "
                "Remove some in the generator, and save it again."
            )
    ids = [state.id for state in world.states]
    ids += [max(regiment.number, regiment.cell) for regiment in world.regiments]
    if max(ids, default=0) > LARGEST_ID:
        raise Refusal(
            "This file is damaged: a state or a regiment has an impossible number. "
            "Open the world in the generator, and save it again."
        )
