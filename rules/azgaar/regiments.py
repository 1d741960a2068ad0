"""What a regiment is called."""

from rules.azgaar.world import Burg, Province, World
from rules.words import ordinal


def home_of(world: World, cell: int) -> tuple[Province | None, Burg | None]:
    """The province and the town of a cell, as far as it has them."""
    if world.cells is None:
        return None, None
    return (
        world.gazetteer.provinces.get(int(world.cells.province[cell])),
        world.gazetteer.burgs.get(int(world.cells.burg[cell])),
    )


def regiment_name(world: World, *, cell: int, naval: bool, seniors: int) -> str:
    """`seniors` counts the state's regiments of its kind, land or naval, with lower numbers."""
    rank = ordinal(seniors + 1)
    if naval:
        return f"{rank} Fleet"
    province, burg = home_of(world, cell)
    place = province or burg
    return f"{rank} ({place.name}) Regiment" if place else f"{rank} Regiment"
