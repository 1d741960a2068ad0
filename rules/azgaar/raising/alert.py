"""War alert: how strongly a state arms itself."""

from collections.abc import Mapping
from functools import reduce
from operator import add

from msgspec import Struct

from rules.azgaar.numbers import clamp, rounded
from rules.azgaar.raising.modifiers import Modifiers
from rules.azgaar.world import State
from rules.working import MINUS, Figure

NEUTRAL_LAND = 0


class Alert(Struct, frozen=True):
    value: float
    working: tuple[Figure, ...]


def war_alert(state: State, states: Mapping[int, State], modifiers: Modifiers) -> Alert:
    """`states` holds every live state, by id."""
    expansion, why_expansion = _expansion(state, states)
    hostility, why_hostility = _hostility(state, states, modifiers)
    borders, why_borders = _neighbourhood(state, states, modifiers)
    alert, why_alert = _within(
        rounded(expansion * hostility * borders, 2),
        (0.1, 5),
        f"{_shown(expansion)} Expansion × {hostility:g} Hostility"
        f" × {_shown(borders)} Neighbourhood",
    )
    return Alert(
        alert,
        (
            Figure("expansion", "Expansion", None, _shown(expansion), why_expansion),
            Figure("hostility", "Hostility", None, _shown(hostility), why_hostility),
            Figure("neighbourhood", "Neighbourhood", None, _shown(borders), why_borders),
            Figure("alert", "War alert", None, _shown(alert), why_alert),
        ),
    )


def _expansion(state: State, states: Mapping[int, State]) -> tuple[float, str]:
    if state.area <= 0:
        return 4, "It has no land"
    # Not `sum`, which from Python 3.12 adds more exactly than the generator does.
    all_expansionism = reduce(add, (each.expansionism for each in states.values()))
    all_area = reduce(add, (max(each.area, 0) for each in states.values()))
    ambition = state.expansionism / all_expansionism if all_expansionism else 0
    land = state.area / all_area
    return _within(
        ambition / land, (0.25, 4), f"{ambition:.2%} of all expansionism ÷ {land:.2%} of all area"
    )


def _hostility(
    state: State, states: Mapping[int, State], modifiers: Modifiers
) -> tuple[float, str]:
    relations = {relation for other, relation in state.relations.items() if other in states}
    for relation, factor in (
        ("Enemy", modifiers.hostility_enemy),
        ("Rival", modifiers.hostility_rival),
        ("Suspicion", modifiers.hostility_suspicion),
    ):
        if relation in relations:
            return factor, f"Its worst relation is {relation}"
    return modifiers.hostility_at_peace, "It has no enemy or rival, and suspects nobody"


def _neighbourhood(
    state: State, states: Mapping[int, State], modifiers: Modifiers
) -> tuple[float, str]:
    tension, working = modifiers.quiet_borders, f"{modifiers.quiet_borders:g}"
    for neighbour in state.neighbours:
        if neighbour == NEUTRAL_LAND:
            name, view = "Neutral land", "Suspicion"
        elif neighbour in states:
            name = states[neighbour].name
            view = states[neighbour].relations.get(state.id, "Unknown")
        else:
            continue  # It was removed from the map, but not from this list.
        if weight := modifiers.relations.get(view, 0):
            tension += weight
            working += f" {MINUS if weight < 0 else '+'} {abs(weight):g} {name} ({view})"
    return _within(tension, (0.3, 3), working)


def _within(value: float, limits: tuple[float, float], working: str) -> tuple[float, str]:
    kept = clamp(value, *limits)
    if _shown(kept) != _shown(value):
        working += f", {'raised' if kept > value else 'lowered'} to the limit of {kept:g}"
    return kept, working


def _shown(value: float) -> str:
    return f"{rounded(value, 3):g}"
