"""Which forces are foes, and how near they come before they meet."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from military.marches.forces import Force, all_forces
from military.marches.journeys import Journey
from military.models import World
from rules.azgaar.meetings import Allegiance, within


@dataclass(frozen=True)
class Stranger:
    """Someone else's force, at the end of a march."""

    force: Force
    hostile: bool


def reach_of(world: World) -> float:
    """The meeting distance, in pixels."""
    return world.meeting_distance / world.scale.distance_scale


def allegiances(world: World) -> Callable[[Force], Allegiance]:
    states = [(state, state.plain().relations) for state in world.states.all()]

    @cache
    def side(faction_id: int | None, state_id: int | None) -> Allegiance:
        own = {
            state.number: relations
            for state, relations in states
            if (state.pk == state_id if state_id else state.faction_id == faction_id)
        }
        return Allegiance.of(faction_id, own)

    def side_of(force: Force) -> Allegiance:
        faction, regiment = force.faction, force.regiment
        return side(faction.pk if faction else None, regiment.state_id if regiment else None)

    return side_of


def stranger_awaiting(journey: Journey) -> Stranger | None:
    """A foe if there is one, and else the nearest. It may be hidden, so only the GM is told."""
    world, end, side_of = journey.world, journey.route.points[-1], allegiances(journey.world)
    own = side_of(journey.force)
    strangers = [
        Stranger(force, own.is_hostile_to(side_of(force)))
        for force in all_forces(world).values()
        if force.can_fight
        and within(reach_of(world), end, force.place)
        and not own.is_one_with(side_of(force))
    ]
    return min(
        strangers,
        key=lambda each: (not each.hostile, math.dist(end, each.force.place)),
        default=None,
    )
