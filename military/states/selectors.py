"""A state's figures with their working, for its own players and the GM."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from campaign.viewer import Viewer
from military.models import Regiment, State
from rules.azgaar.forces import troops_of
from rules.azgaar.raising.alert import war_alert
from rules.azgaar.raising.armies import levy_totals
from rules.azgaar.raising.relations import RELATIONS
from rules.azgaar.raising.unit_types import label_of
from rules.refusal import Refusal
from rules.working import Figure

# These rest on what other states want and think.
SECRET_WORKINGS = {
    "expansion": "Its share of all expansionism ÷ its share of all area. Only the GM knows it",
    "neighbourhood": "How its neighbours regard it. Only the GM knows it",
    "alert": "Expansion × Hostility × Neighbourhood at its last levy, or what the GM set since",
}


class UnitTotal(NamedTuple):
    icon: str
    label: str
    troops: int
    regiments: int
    levy: Figure | None


def alert_working(viewer: Viewer, state: State) -> list[Figure]:
    """How the rules would set the alert today."""
    world = state.world
    states = {each.number: each.plain() for each in world.states.all()}
    figures = war_alert(states[state.number], states, world.modifiers).working
    if viewer.is_gm:
        return list(figures)
    shown = {"alert": f"{state.alert:g}"}
    return [
        replace(figure, text=shown.get(figure.key, "?"), working=SECRET_WORKINGS[figure.key])
        if figure.key in SECRET_WORKINGS
        else figure
        for figure in figures
    ]


def unit_totals(state: State, regiments: Sequence[Regiment]) -> list[UnitTotal]:
    """The levy is at the alert that the state has, so it tells nothing of any other state."""
    world = state.world
    try:
        figures = levy_totals(world.plain(), state.plain(), world.modifiers)
    except Refusal:
        figures = ()  # The page that raises armies says why.
    levies = {unit.name: figure for unit, figure in zip(world.unit_types, figures, strict=False)}
    icons = {unit.name: unit.icon for unit in world.unit_types}
    troops = troops_of(regiments)
    totals = (
        UnitTotal(
            icons.get(name, ""),
            label_of(name),
            troops[name],
            sum(bool(each.troops.get(name)) for each in regiments),
            levies.get(name),
        )
        for name in dict.fromkeys([*icons, *sorted(troops)])
    )
    return [total for total in totals if total.troops or (total.levy and total.levy.value)]


def relations_of(state: State) -> dict[str, list[State]]:
    others = state.world.states.exclude(pk=state.pk).order_by("name")
    groups: dict[str, list[State]] = {relation: [] for relation in RELATIONS}
    for other in others:
        groups.setdefault(state.relations.get(str(other.number), "Unknown"), []).append(other)
    return {relation: states for relation, states in groups.items() if states}
