from collections.abc import Sequence

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import trigger_client_event

from campaign.access import gm_view, go_back, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from military.roll.bulk import Action, BulkForm
from military.roll.cells import CELL_FORMS
from military.roll.columns import Column, foreign_columns, in_order, own_columns, terms_in
from military.roll.filters import Choices, foreign_lines, matching_lines
from military.roll.lines import Line, lines_of, totals_of, with_units
from rules.refusal import Refusal
from units.visibility import revealed_units, visible_units

LINES_A_PAGE = 40


@member_view
@require_safe
@vary_on_headers("HX-Request")
def unit_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    choices = Choices.of(viewer)
    lines = matching_lines(viewer, request.GET, choices)
    asked = request.GET.get("faction")
    chosen = [one for one in choices.factions if not asked or str(one.pk) == asked]
    columns = own_columns(lines, viewer.campaign.words)
    page = _page(request, lines, columns)
    context = {
        "columns": columns,
        "page": page,
        "key": terms_in(page, columns),
        "rows": with_units(page),
        "editing": None,
        "choices": choices,
        "chosen": chosen[0] if len(chosen) == 1 else None,
        "totals": totals_of(lines, viewer.campaign.words.gauge),
        "has_units": visible_units(viewer).exists(),
    }
    template = "update.html" if is_htmx(request) else "roll.html"
    return render(request, f"military/roll/{template}", context)


@member_view
@require_safe
@vary_on_headers("HX-Request")
def foreign_forces(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = list(
        viewer.campaign.factions.filter(pk__in=revealed_units(viewer).values("faction"))
    )
    lines = foreign_lines(viewer, request.GET, factions)
    columns = foreign_columns(lines)
    page = _page(request, lines, columns)
    key = terms_in(page, columns)
    context = {"columns": columns, "page": page, "key": key, "factions": factions}
    part = "#results" if is_htmx(request) else ""
    return render(request, f"military/roll/foreign.html{part}", context)


def _page(request: HttpRequest, lines: Sequence[Line], columns: Sequence[Column]) -> "Page[Line]":
    sort = request.GET.get("sort", "")
    pages = Paginator(in_order(lines, columns, sort), LINES_A_PAGE)
    return pages.get_page(request.GET.get("page"))


@gm_view
@require_POST
def units_bulk(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The address carries the roster's filters, which say what "all that match" means."""
    form = BulkForm(request.POST, viewer=viewer, filters=request.GET)
    if not form.is_valid():
        raise Refusal(" ".join(str(errors[0]) for errors in form.errors.values()))
    if form.cleaned_data["action"] == Action.CARDS:
        query = request.GET.copy()
        query.pop("page", None)
        if not form.cleaned_data["matching"]:
            query.setlist("units", form.cleaned_data["units"])
            query["status"] = "all"
        return redirect(reverse("unit-cards", args=[viewer.campaign.pk], query=query))
    messages.success(request, form.act())
    return go_back(request, viewer)


@gm_view
@vary_on_headers("HX-Request")
def unit_row(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    """One row of the roster, with the cell that `?edit=` names open for editing.

    Without htmx the cell's form is a page of its own.
    """
    units = visible_units(viewer).filter(pk=unit_id)
    unit = get_object_or_404(units)

    def row(**context: object) -> HttpResponse:
        [(line, saved)] = with_units(lines_of(units, viewer))
        return render(request, "military/roll/row.html", {"line": line, "unit": saved, **context})

    cell = request.GET.get("edit")
    if cell is None:
        return row() if is_htmx(request) else redirect(unit)
    if cell not in CELL_FORMS:
        raise Http404
    form = CELL_FORMS[cell](request.POST or None, viewer=viewer, unit=unit)
    if form.is_valid():
        with refusals_shown_on(form):
            form.save()
            return trigger_client_event(row(), "edited") if is_htmx(request) else redirect(unit)
    if is_htmx(request):
        return row(form=form, editing=cell)
    context = {"form": form, "title": str(unit), "submit": "Save"}
    return render(request, "form_page.html", context | {"cancel_url": unit.get_absolute_url()})
