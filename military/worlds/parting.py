"""What is lost when a world is removed or replaced."""

from dataclasses import dataclass

from military.models import Regiment, World
from military.worlds.selectors import why_it_must_stay


@dataclass(frozen=True)
class Parting:
    world: World
    states: int
    regiments: int
    obstacle: str | None


def parting_with(world: World) -> Parting:
    regiments = Regiment.objects.filter(state__world=world, retired=False)
    return Parting(world, world.states.count(), regiments.count(), why_it_must_stay(world))
