"""Pages for the GM's own races, talents and the like."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.questions import Answers
from rules.sheets import PartKind
from units.designs import services
from units.designs.part_forms import REDRAW, PartForm, as_sent, blank
from units.designs.selectors import readings_of
from units.visibility import visible_parts


@gm_view
@require_safe
def part_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    parts = visible_parts(viewer)
    kinds = [(kind, readings_of(parts, kind)) for kind in viewer.campaign.system.units.PART_KINDS]
    return render(request, "units/designs/part_list.html", {"kinds": kinds})


@gm_view
def part_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    kind = _kind(viewer, request.GET.get("kind"))
    form = _form(request, kind, blank(kind, request.GET.get("example", "")))
    if form.is_valid():
        with refusals_shown_on(form):
            part = services.part_create(
                actor=viewer, kind=kind, name=form.cleaned_data["name"], answers=form.answers
            )
            messages.success(request, f"{part} is now in the designer.")
            return redirect("part-list", viewer.campaign.pk)
    return _part_page(
        request, form, title=f"New {kind.name.lower()}", examples=sorted(kind.examples)
    )


@gm_view
def part_edit(request: HttpRequest, viewer: Viewer, part_id: int) -> HttpResponse:
    part = get_object_or_404(visible_parts(viewer), pk=part_id)
    kind = _kind(viewer, part.kind)
    title = part.name
    form = _form(request, kind, part.answers | {"name": part.name})
    if form.is_valid():
        with refusals_shown_on(form):
            name = form.cleaned_data["name"]
            services.part_update(
                actor=viewer, part=part, kind=kind, name=name, answers=form.answers
            )
            messages.success(request, f"{part} is saved.")
            return redirect("part-list", viewer.campaign.pk)
    intro = "Designs that use it change with it. Units already recruited keep their figures."
    return _part_page(request, form, title=title, intro=intro)


@gm_view
@require_POST
def part_remove(request: HttpRequest, viewer: Viewer, part_id: int) -> HttpResponse:
    part = get_object_or_404(visible_parts(viewer), pk=part_id)
    services.part_remove(actor=viewer, part=part)
    messages.success(request, f"{part} is removed.")
    return redirect("part-list", viewer.campaign.pk)


def _form(request: HttpRequest, kind: PartKind, stored: Answers) -> PartForm:
    """A form is sent to be saved, or only to be drawn again with its other questions."""
    data = request.POST or request.GET
    if request.POST or REDRAW in data:
        form = PartForm(kind, as_sent(kind, data), saving=REDRAW not in data)
        # Removing an entry renumbers the rest, so their boxes must be replaced.
        if data.get(REDRAW) in ("", "add"):
            form.spare_typing()
        return form
    return PartForm(kind, stored)


def _part_page(request: HttpRequest, form: PartForm, **page: object) -> HttpResponse:
    return render(request, "units/designs/part.html", {"form": form, **page})


def _kind(viewer: Viewer, key: str | None) -> PartKind:
    """The kind with this key, or the system's first if none is named."""
    for kind in viewer.campaign.system.units.PART_KINDS:
        if key in {kind.key, None}:
            return kind
    raise Http404
