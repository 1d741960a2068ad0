"""Muster's own small worlds, for a GM who has no file."""

import dataclasses
from random import Random

from msgspec.structs import replace

from rules.azgaar.forces import DEFAULT_UNIT_TYPES
from rules.azgaar.generator.gazetteer import name_places
from rules.azgaar.generator.land import HEIGHT, WIDTH, shape_land
from rules.azgaar.generator.names import Namer
from rules.azgaar.generator.peoples import settle
from rules.azgaar.generator.realms import COLOURS, found_states
from rules.azgaar.outlines import trace_outlines
from rules.azgaar.raising import raise_armies
from rules.azgaar.world import Scale, World
from rules.refusal import Refusal

__all__ = ["FEWEST_STATES", "MOST_STATES", "generate_world"]

FEWEST_STATES, MOST_STATES = 2, len(COLOURS)
SCALE = Scale(width=WIDTH, height=HEIGHT, distance_scale=1.5, degrees=(52, 17.4, -18, 36))


def generate_world(seed: int, *, states: int = 8) -> World:
    """A continent with its armies raised. The two states with the longest border are at war."""
    if not FEWEST_STATES <= states <= MOST_STATES:
        raise Refusal(f"A world can have from {FEWEST_STATES} to {MOST_STATES} states.")
    rng = Random(seed)
    land, name = shape_land(rng), Namer(rng)
    title = name(1)
    peoples = settle(land, states, rng)
    gazetteer = name_places(peoples, name, rng)
    world = World(
        name=title,
        scale=SCALE,
        gazetteer=gazetteer,
        unit_types=DEFAULT_UNIT_TYPES,
        states=found_states(land, peoples.cells, gazetteer, name, rng),
        regiments=(),
        cells=peoples.cells,
        outlines=trace_outlines(peoples.cells, land.mesh, SCALE),
        source=f"Muster's generator, seed {seed}",
    )
    raised = raise_armies(world)
    return dataclasses.replace(
        world,
        states=tuple(replace(state, alert=raised.alerts[state.id]) for state in world.states),
        regiments=raised.regiments,
    )
