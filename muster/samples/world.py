"""The sample campaign's world, in which two factions play neighbouring states at war."""

from math import dist

from campaign.models import Faction
from military.models import Regiment, State, World
from military.worlds.services import world_create
from muster.samples.story import Story
from rules.azgaar.generator import generate_world

SEED = 6
REVEALED = 3  # Of each state at war.


def unroll_map(story: Story, factions: tuple[Faction, Faction]) -> World:
    world = world_create(actor=story.gm, source=generate_world(SEED))
    ours, theirs = _states_at_war(world)
    for state, enemy, faction in zip((ours, theirs), (theirs, ours), factions, strict=True):
        state.faction = faction
        state.save(update_fields=["faction"])
        front = [regiment.pk for regiment in _nearest_first(state, enemy)[:REVEALED]]
        state.regiments.filter(pk__in=front).update(revealed=True)
    return world


def _states_at_war(world: World) -> tuple[State, State]:
    states = {state.number: state for state in world.states.all()}
    return next(
        (state, states[number])
        for state in states.values()
        for number in state.plain().neighbours
        if state.plain().relations.get(number) == "Enemy"
    )


def _nearest_first(state: State, enemy: State) -> list[Regiment]:
    """Its regiments on land, from the front line back."""
    foes = [(foe.x, foe.y) for foe in enemy.regiments.filter(naval=False)]
    return sorted(
        state.regiments.filter(naval=False),
        key=lambda regiment: min(dist((regiment.x, regiment.y), foe) for foe in foes),
    )
