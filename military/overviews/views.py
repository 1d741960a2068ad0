from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from military.overviews import exports
from military.overviews.forms import MARKS, AlertForm, MarkForm, layout_of
from military.overviews.lines import regiment_lines, state_lines
from military.overviews.regiments import regiment_rows, regiment_table
from military.overviews.services import alert_set
from military.overviews.states import state_figures, state_rows, state_table
from military.overviews.tables import arms_among
from military.regiments.services import regiments_mark
from military.rosters.downloads import spreadsheet
from military.visibility import own_states
from military.worlds.selectors import world_of
from rules.refusal import Refusal
from rules.words import counted

LINES_A_PAGE = 100


@member_view
@require_safe
def state_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _states_page(request, viewer)


@gm_view
@require_POST
def state_alert(request: HttpRequest, viewer: Viewer, state_id: int) -> HttpResponse:
    state = get_object_or_404(own_states(viewer), pk=state_id)
    form = AlertForm(request.POST)
    if form.is_valid():
        with refusals_shown_on(form):
            alert_set(actor=viewer, state=state, alert=float(form.cleaned_data["alert"]))
    if is_htmx(request):
        return _states_page(request, viewer, edited=state, error=_errors(form))
    if form.errors:
        raise Refusal(_errors(form))
    messages.success(request, f"The war alert of {state} is {form.cleaned_data['alert']}.")
    return redirect(reverse("state-list", args=[viewer.campaign.pk], query=request.GET))


def _states_page(request: HttpRequest, viewer: Viewer, **context: object) -> HttpResponse:
    world, layout = world_of(viewer), layout_of(request.GET)
    lines = state_lines(viewer, world)
    table = state_table(lines, world, layout)
    context |= {
        "world": world,
        "layout": layout,
        "arms": arms_among(lines, world.unit_types),
        "has_any": bool(lines),
        "table": table,
        "rows": state_rows(table, request.POST.get("order", "").split()),
        "figures": state_figures(table),
    }
    return render(request, "military/overviews/states.html", context)


@member_view
@require_safe
def regiment_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _regiments_page(request, viewer)


@gm_view
@require_POST
def regiments_bulk(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The address carries the overview's filters, which say what "all that match" means."""
    form = MarkForm(request.POST, viewer=viewer)
    if not form.is_valid():
        if is_htmx(request):
            return _regiments_page(request, viewer, said=_errors(form))
        raise Refusal(_errors(form))
    chosen = form.cleaned_data["regiments"]
    if form.cleaned_data["matching"]:
        world = world_of(viewer)
        table = regiment_table(regiment_lines(viewer, world), world, layout_of(request.GET))
        chosen = [line.regiment for line in table.lines]
    changed = regiments_mark(actor=viewer, regiments=chosen, **MARKS[form.cleaned_data["mark"]])
    said = f"Changed {counted(changed, 'regiment')}." if changed else "They already were."
    if is_htmx(request):
        return _regiments_page(request, viewer, said=said)
    messages.success(request, said)
    return redirect(reverse("regiment-list", args=[viewer.campaign.pk], query=request.GET))


def _regiments_page(request: HttpRequest, viewer: Viewer, **context: object) -> HttpResponse:
    world, layout = world_of(viewer), layout_of(request.GET)
    lines = regiment_lines(viewer, world)
    table = regiment_table(lines, world, layout)
    page = Paginator(table.lines, LINES_A_PAGE).get_page(request.GET.get("page"))
    states = list(world.states.only("world", "name").order_by("name", "number"))
    context |= {
        "world": world,
        "layout": layout,
        "arms": arms_among(lines, world.unit_types),
        "has_any": bool(lines),
        "table": table,
        "page": page,
        "rows": regiment_rows(table, page),
        "states": states,
        "chosen": next((state for state in states if state.pk == layout.state), None),
    }
    return render(request, "military/overviews/regiments.html", context)


@member_view
@require_safe
def states_export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Every state, in the order on show."""
    world = world_of(viewer)
    table = state_table(state_lines(viewer, world), world, layout_of(request.GET).unfiltered())
    rows = exports.military_rows(viewer, world, table.lines)
    return spreadsheet(request, rows, name=f"{world} military", title="Military")


@member_view
@require_safe
def regiments_export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    rows = exports.regiments_rows(viewer, world, regiment_lines(viewer, world))
    return spreadsheet(request, rows, name=f"{world} regiments", title="Regiments")


def _errors(form: AlertForm | MarkForm) -> str:
    return " ".join(str(errors[0]) for errors in form.errors.values())
