from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url

from battles.board.ground import STEEPEST_DRAWN, Ground, Level, draw_ground
from battles.maps import services
from battles.maps.drawings import blank_board, heights_of, write_drawing
from battles.maps.forms import LandscapeForm, MapForm
from battles.maps.imports import MOST_FILES, maps_import
from battles.maps.selectors import maps_of, visible_maps
from battles.models import SavedMap
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from rules.board import Board, Map
from rules.engine.interface import BattleRules
from rules.engine.limits import LONGEST_SIDE
from rules.land import SHORTEST_SIDE


@gm_view
def map_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "saved_maps": [(saved, saved.as_map()) for saved in visible_maps(viewer)],
        "shipped_maps": viewer.campaign.system.battles.MAPS,
        "files": viewer.campaign.system.board_files,
        "most_files": MOST_FILES,
    }
    return render(request, "battles/maps/list.html", context)


@gm_view
def map_generate(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = LandscapeForm(request.GET.dict(), rules=viewer.campaign.system.battles)
    board = None
    if form.is_valid():
        with refusals_shown_on(form):
            board = form.board()
    page = render(request, "battles/maps/generate.html", {"form": form, "board": board})
    # The address names the seed, so that going back to it finds the same map.
    return replace_url(page, f"{request.path}?{urlencode(form.cleaned_data)}")


@gm_view
def map_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Edit a copy of the map `?copy=KEY`, or else the landscape that the query asks for."""
    rules = viewer.campaign.system.battles
    if request.method == "POST":
        start = Map("", "", "", blank_board(rules, SHORTEST_SIDE, SHORTEST_SIDE))
    elif "copy" in request.GET:
        start = _copy(viewer, request.GET["copy"])
    else:
        form = LandscapeForm(request.GET.dict(), rules=rules)
        if not form.is_valid():
            return render(request, "battles/maps/generate.html", {"form": form})
        start = Map("", "", "", form.board())
    return _editor(request, viewer, start)


@gm_view
def map_edit(request: HttpRequest, viewer: Viewer, map_id: int) -> HttpResponse:
    saved = get_object_or_404(visible_maps(viewer), pk=map_id)
    return _editor(request, viewer, saved.as_map(), saved)


@gm_view
@require_POST
def map_delete(request: HttpRequest, viewer: Viewer, map_id: int) -> HttpResponse:
    saved = get_object_or_404(visible_maps(viewer), pk=map_id)
    services.map_delete(actor=viewer, saved=saved)
    messages.success(request, f"{saved} is deleted.")
    return redirect("map-list", viewer.campaign.pk)


@gm_view
@require_POST
def map_import(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    for report in maps_import(actor=viewer, uploads=request.FILES.getlist("files")):
        level = messages.ERROR if report.refused else messages.SUCCESS
        messages.add_message(request, level, f"{report.file}: {report.text}")
    return redirect("map-list", viewer.campaign.pk)


def _copy(viewer: Viewer, key: str) -> Map:
    for original in maps_of(viewer):
        if original.key == key:
            return Map("", f"Copy of {original.name}"[:100], original.description, original.board)
    raise Http404


def _editor(
    request: HttpRequest, viewer: Viewer, start: Map, saved: SavedMap | None = None
) -> HttpResponse:
    rules = viewer.campaign.system.battles
    initial = {"name": start.name, "description": start.description}
    form = MapForm(request.POST or None, initial=initial, rules=rules)
    if form.is_valid():
        with refusals_shown_on(form):
            saved = services.map_save(actor=viewer, replacing=saved, **form.cleaned_data)
            messages.success(request, f"{saved} is saved. Choose it when you set up a battle.")
            return redirect("map-list", viewer.campaign.pk)
    if form.is_bound and is_htmx(request):
        return render(request, "battles/maps/editor.html#faults", {"form": form})
    board = form.cleaned_data.get("board", start.board) if form.is_bound else start.board
    context = {
        "form": form,
        "saved": saved,
        "board": board,
        "drawing": write_drawing(board),
        "ground": _every_layer(rules, board),
        "palette": rules.TERRAIN,
        "heights": heights_of(rules),
        "sides": range(SHORTEST_SIDE, LONGEST_SIDE + 1),
    }
    return render(request, "battles/maps/editor.html", context)


def _every_layer(rules: BattleRules[object], board: Board) -> Ground:
    """The board's picture, with an empty path for each thing that may yet be painted."""
    ground = draw_ground(board, tuple(rules.TERRAIN))
    levels = {level.height: level.path for level in ground.levels}
    return replace(
        ground,
        terrain={terrain.key: "" for terrain in rules.TERRAIN} | ground.terrain,
        levels=[Level(height, levels.get(height, "")) for height in heights_of(rules) if height],
        slopes=dict.fromkeys(range(1, STEEPEST_DRAWN + 1), "") | ground.slopes,
    )
