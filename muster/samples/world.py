"""The sample campaign's world, in which two factions play neighbouring states at war."""

from math import dist

from battles.clashes.roll import Terms
from battles.clashes.services import clash_start
from military.marches.camps import camp_pitch
from military.marches.forces import regiment_forces
from military.marches.services import march_order
from military.models import Army, Regiment, State
from military.worlds.services import world_create
from muster.samples.story import SEED, Story
from rules.azgaar.generator import generate_world

WORLD_SEED = 6
REVEALED = 3  # Of each state at war.
WAGON_SPEED = 6  # Slow enough to be still on the road when the story ends.


class BorderWar:
    def __init__(self, story: Story, armies: tuple[Army, Army]) -> None:
        """Each army's faction plays one of the states, and the army guards its capital."""
        self.story = story
        world = world_create(actor=story.gm, source=generate_world(WORLD_SEED))
        self.states = _at_war({state.number: state for state in world.states.all()})
        towns = world.atlas.gazetteer.burgs.values()
        capitals = {town.state: (town.x, town.y) for town in towns if town.capital}
        for state, army in zip(self.states, armies, strict=True):
            state.faction, state.colour = army.faction, army.faction.colour
            state.save(update_fields=["faction", "colour"])
            camp_pitch(actor=story.gm, army=army, place=capitals[state.number])
        self.ours, self.theirs = _nearest_first(*self.states), _nearest_first(*self.states[::-1])
        front = [regiment.pk for line in (self.ours, self.theirs) for regiment in line[:REVEALED]]
        Regiment.objects.filter(pk__in=front).update(revealed=True)

    def send_up_the_reserve(self) -> None:
        reserve, post = self.ours[-1], self.ours[1]
        (force,) = regiment_forces(Regiment.objects.filter(pk=reserve.pk)).values()
        waypoints = [(post.x, post.y)]
        march_order(actor=self.story.gm, force=force, waypoints=waypoints, speed=WAGON_SPEED)

    def fight(self) -> None:
        """One battle is settled, and another is two rounds old."""
        story, terms = self.story, Terms(public=True, seed=SEED)
        settled, running = (
            clash_start(actor=story.gm, attackers=[attacker], defenders=[defender], terms=terms)
            for attacker, defender in (
                (self.ours[0], self.theirs[0]),
                (self.theirs[1], self.ours[1]),
            )
        )
        story.fight(settled)
        story.settle(settled, {})
        story.fight(running, until=lambda: running.turn >= 2)


def _at_war(states: dict[int, State]) -> tuple[State, State]:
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
