"""The map with a panel beside it. Every page of the regiment editor is one of these."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

from campaign.viewer import Viewer
from military.models import Regiment, State, World
from military.visibility import visible_battlefields, visible_regiments
from military.worldmap.counters import Counter
from military.worldmap.land import lands_of, relief_of, towns_of
from military.worlds.selectors import world_of

# world-map.js sends this header when it already has the land.
IN_PLACE = "Map-In-Place"


def map_page(
    request: HttpRequest,
    viewer: Viewer,
    panel: str,
    regiment: Regiment | None = None,
    **context: object,
) -> HttpResponse:
    world = world_of(viewer)
    states = {state.pk: state for state in world.states.all()}
    counters = [
        Counter.of(viewer, each, states[each.state_id])
        for each in visible_regiments(viewer).defer("note", "footing")
    ]
    context |= {
        "world": world,
        "scale": world.scale,
        "states": states.values(),
        "counters": counters,
        "counters_by_precedence": sorted(counters, key=lambda counter: counter.precedence),
        "battlefields": visible_battlefields(viewer),
        "panel": panel,
        "regiment": regiment,
        "is_own": regiment is not None and viewer.knows(regiment.state.faction_id),
    }
    if IN_PLACE in request.headers:
        response = render(request, "military/worldmap/update.html", context)
    else:
        context |= _ground(world, list(states.values()))
        response = render(request, "military/worldmap/map.html", context)
    patch_vary_headers(response, [IN_PLACE])
    return response


def _ground(world: World, states: list[State]) -> dict[str, object]:
    atlas = world.atlas
    outlines = {int(number): path for number, path in atlas.outlines.items()}
    realms = sorted((state.plain() for state in states), key=lambda state: -state.area)
    towns = towns_of(atlas.gazetteer)
    # A state whose file gives its name no place is named at its chief town.
    seats = {town.state: (town.x, town.y) for town in reversed(towns)}
    return {
        "lands": lands_of(outlines, realms),
        "relief": relief_of(atlas.cells, world.scale),
        "towns": towns,
        "state_names": [
            (state.name, *place)
            for state in realms
            if (place := state.label or seats.get(state.id))
        ],
    }
