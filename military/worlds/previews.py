"""What the GM is shown of a world before it is stored."""

from collections import Counter
from dataclasses import dataclass

from military.worldmap.land import Land, lands_of
from rules.azgaar.world import State, World

LABELS_ACROSS = 55  # The map's width, in the heights of its labels.


@dataclass(frozen=True)
class StateLine:
    state: State
    towns: int
    regiments: int
    troops: int


@dataclass(frozen=True)
class Preview:
    world: World
    states: list[StateLine]
    lands: list[Land]
    towns: str  # Path data, with a dot for each.
    regiments: str
    label_size: float


def preview_of(world: World) -> Preview:
    burgs = world.gazetteer.burgs.values()
    towns = Counter(burg.state for burg in burgs)
    regiments = Counter(regiment.state for regiment in world.regiments)
    troops: Counter[int] = Counter()
    for regiment in world.regiments:
        troops[regiment.state] += regiment.total
    return Preview(
        world=world,
        states=[
            StateLine(
                state=state,
                towns=towns[state.id],
                regiments=regiments[state.id],
                troops=troops[state.id],
            )
            for state in world.states
        ],
        lands=lands_of(world.outlines, world.states),
        towns="".join(_dot(burg.x, burg.y) for burg in burgs),
        regiments="".join(_dot(regiment.x, regiment.y) for regiment in world.regiments),
        label_size=world.scale.width / LABELS_ACROSS,
    )


def _dot(x: float, y: float) -> str:
    return f"M{x:.1f} {y:.1f}h.01"
