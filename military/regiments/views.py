"""Each is the map, with one tool of the editor in its panel."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.regiments import services
from military.regiments.card import card_page
from military.regiments.forms import NoteForm, PlaceForm, RegimentForm, StateForm
from military.regiments.selectors import regiment_of
from military.visibility import own_states
from military.worldmap.page import map_page


@member_view
@require_safe
def regiment_detail(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    return card_page(request, viewer, regiment_of(viewer, regiment_id))


@gm_view
def regiment_edit(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    form = RegimentForm(request.POST or None, regiment=regiment)
    if form.is_valid():
        with refusals_shown_on(form):
            services.regiment_edit(actor=viewer, regiment=regiment, **form.changes())
            return redirect(regiment)
    return map_page(request, viewer, "military/regiments/edit.html", regiment, form=form)


@gm_view
@require_POST
def regiment_restore_name(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    services.regiment_edit(actor=viewer, regiment=regiment, name="")
    return redirect(regiment)


@gm_view
def regiment_note(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    form = NoteForm(request.POST or None, initial={"note": regiment.note})
    if form.is_valid():
        note = None if "regenerate" in request.POST else form.cleaned_data["note"]
        with refusals_shown_on(form):
            services.regiment_annotate(actor=viewer, regiment=regiment, note=note)
            return redirect(regiment)
    return map_page(request, viewer, "military/regiments/note.html", regiment, form=form)


@gm_view
def regiment_move(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    form = PlaceForm(request.POST or None, regiment=regiment)
    if form.is_valid():
        with refusals_shown_on(form):
            services.regiment_move(actor=viewer, regiment=regiment, **form.changes())
            return redirect(regiment)
    return map_page(request, viewer, "military/regiments/move.html", regiment, form=form)


@gm_view
def regiment_give(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    form = StateForm(request.POST or None, states=own_states(viewer).exclude(pk=regiment.state_id))
    if form.is_valid():
        with refusals_shown_on(form):
            services.regiment_give(actor=viewer, regiment=regiment, **form.cleaned_data)
            return redirect(regiment)
    return map_page(request, viewer, "military/regiments/give.html", regiment, form=form)


@gm_view
@require_POST
def regiment_mark(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    flags = {
        key: request.POST[key] == "yes" for key in ("pinned", "revealed") if key in request.POST
    }
    if flags:
        services.regiments_mark(actor=viewer, regiments=[regiment], **flags)
    return redirect(regiment)


@gm_view
@require_POST
def regiment_remove(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    services.regiment_remove(actor=viewer, regiment=regiment)
    return redirect(regiment)


@gm_view
@require_POST
def regiment_restore(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    services.regiment_restore(actor=viewer, regiment=regiment)
    messages.success(request, f"{regiment} is back on the map.")
    return redirect(regiment)
