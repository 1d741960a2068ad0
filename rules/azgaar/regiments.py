"""What a regiment is called, and how regiments are added, split and joined."""

from collections import Counter
from collections.abc import Collection, Mapping

from rules.azgaar.numbers import short
from rules.azgaar.world import Burg, Point, Province, Scale, World
from rules.refusal import Refusal
from rules.words import ordinal

NEW_EMBLEM = "🛡️"
MOST_TROOPS = 1_000_000_000  # Of one unit type.
SPLIT_STEP = 6  # Map pixels.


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


def box_label(total: int, *, naval: bool) -> str:
    return short(total) if total > (999 if naval else 99_999) else str(total)


def mustering_place(world: World, x: float, y: float) -> tuple[int, Point, bool]:
    """The cell nearest to a point, its own point, and whether a regiment there is a fleet."""
    world.scale.check_on_map((x, y))
    if (cells := world.cells) is None:
        return 0, (x, y), False
    cell = cells.nearest(x, y)
    return cell, (float(cells.x[cell]), float(cells.y[cell])), not cells.is_land(cell)


def recounted(troops: Mapping[str, int], counts: Mapping[str, int]) -> dict[str, int]:
    if not all(0 <= count <= MOST_TROOPS for count in counts.values()):
        raise Refusal(f"A regiment holds from 0 to {MOST_TROOPS:,} of each unit type.")
    return {name: count for name, count in {**troops, **counts}.items() if count}


def halved(troops: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """Those who stay and those who leave. The odd one stays."""
    leaving = {name: count // 2 for name, count in troops.items() if count > 1}
    if not leaving:
        raise Refusal("There are too few troops to split. It takes two of one unit type.")
    return dict(Counter(troops) - Counter(leaving)), leaving


def joined(troops: Mapping[str, int], others: Mapping[str, int]) -> dict[str, int]:
    return recounted({}, Counter(troops) + Counter(others))


def spot_beside(scale: Scale, x: float, y: float, taken: Collection[Point]) -> Point:
    """The first free spot below, or above at the foot of the map."""
    for step in (SPLIT_STEP, -SPLIT_STEP):
        free = y + step
        while (x, free) in taken:
            free += step
        if 0 <= free <= scale.height:
            return x, free
    return x, y
