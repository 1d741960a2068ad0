"""The rows of the two overviews, holding only what the viewer may know."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from campaign.viewer import Viewer
from military.models import Regiment, State, World
from military.visibility import own_regiments, own_states, visible_regiments
from rules.azgaar import overviews


@dataclass(frozen=True)
class StateLine:
    state: State
    troops: Mapping[str, int]
    total: int  # With crews.
    population: int

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def rate(self) -> float:
        return overviews.percent(self.total, self.population)


@dataclass(frozen=True)
class RegimentLine:
    regiment: Regiment
    state: State
    troops: Mapping[str, int]
    total: int  # Without crews.
    is_own: bool  # Of any other, only the name, emblem, troops and position are open.

    @property
    def name(self) -> str:
        return self.regiment.name


Line = StateLine | RegimentLine


def state_lines(viewer: Viewer, world: World) -> list[StateLine]:
    troops: dict[int, Counter[str]] = defaultdict(Counter)
    for state_id, own in own_regiments(viewer).values_list("state", "troops"):
        troops[state_id].update(own)
    unit_types, scale = world.unit_types, world.scale
    return [
        StateLine(
            state,
            troops[state.pk],
            overviews.personnel(troops[state.pk], unit_types),
            overviews.population(state.plain(), scale),
        )
        for state in own_states(viewer).select_related("faction")
    ]


def regiment_lines(viewer: Viewer, world: World) -> list[RegimentLine]:
    states = {state.pk: state for state in world.states.defer("geography", "relations")}
    return [
        RegimentLine(
            regiment, state, regiment.troops, regiment.total, viewer.knows(state.faction_id)
        )
        for regiment in visible_regiments(viewer).defer("note", "footing")
        for state in [states[regiment.state_id]]
    ]
