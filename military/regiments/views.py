"""Each is the map, with one tool of the editor in its panel."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import View, gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.marches.forces import regiment_forces
from military.models import Regiment
from military.models.marches import key_of
from military.regiments import reorganising, services
from military.regiments.card import card_page
from military.regiments.forms import (
    ChangeForm,
    NewRegimentForm,
    NoteForm,
    OwnerForm,
    PositionForm,
    RegimentForm,
    TargetForm,
)
from military.regiments.selectors import foes_of, free_regiments, regiment_of
from military.visibility import own_states
from military.worldmap.page import map_page
from military.worlds.selectors import world_of


def regiment_tool(view: View) -> View:
    """Call `view(request, viewer, regiment)`, for the GM alone."""

    @wraps(view)
    def find(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
        return view(request, viewer, regiment_of(viewer, regiment_id))

    return gm_view(find)


@member_view
@require_safe
def regiment_detail(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    return card_page(request, viewer, regiment_of(viewer, regiment_id))


@gm_view
def regiment_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    initial = {"state": request.GET.get("state")}
    states = world_of(viewer).states.all()
    form = NewRegimentForm(request.POST or None, states=states, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            regiment = reorganising.regiment_add(actor=viewer, **form.cleaned_data)
            messages.success(request, "It is on the map, and pinned. Now give it troops.")
            return redirect("regiment-edit", viewer.campaign.pk, regiment.pk)
    return map_page(request, viewer, "military/regiments/create.html", form=form)


@regiment_tool
def regiment_edit(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    form = RegimentForm(request.POST or None, regiment=regiment)
    return _change(request, viewer, regiment, form, services.regiment_edit, "edit.html")


@regiment_tool
def regiment_note(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    form = NoteForm(request.POST or None, initial={"note": regiment.note})
    return _change(request, viewer, regiment, form, services.regiment_annotate, "note.html")


@regiment_tool
def regiment_move(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    form = PositionForm(request.POST or None, regiment=regiment)
    return _change(request, viewer, regiment, form, services.regiment_move, "move.html")


@regiment_tool
def regiment_give(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    form = OwnerForm(request.POST or None, states=own_states(viewer).exclude(pk=regiment.state_id))
    return _change(request, viewer, regiment, form, services.regiment_give, "give.html")


@regiment_tool
@require_POST
def regiment_restore_name(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    services.regiment_edit(actor=viewer, regiment=regiment, name="")
    return redirect(regiment)


@regiment_tool
@require_POST
def regiment_mark(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    posted = request.POST
    if flags := {key: posted[key] == "yes" for key in ("pinned", "revealed") if key in posted}:
        services.regiments_mark(actor=viewer, regiments=[regiment], **flags)
    return redirect(regiment)


@regiment_tool
@require_POST
def regiment_remove(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    services.regiment_remove(actor=viewer, regiment=regiment)
    return redirect(regiment)


@regiment_tool
@require_POST
def regiment_restore(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    services.regiment_restore(actor=viewer, regiment=regiment)
    messages.success(request, f"{regiment} is back on the map.")
    return redirect(regiment)


@regiment_tool
@require_POST
def regiment_split(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    half = reorganising.regiment_split(actor=viewer, regiment=regiment)
    messages.success(request, f"This is the new half. {regiment} keeps {regiment.total:,}.")
    return redirect(half)


@regiment_tool
def regiment_attach(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    others = regiment_forces(free_regiments(viewer).exclude(pk=regiment.pk))
    form = TargetForm(request.POST or None, regiment=regiment, among=others)
    if form.is_valid() and (target := form.chosen.regiment):
        with refusals_shown_on(form):
            reorganising.regiment_attach(actor=viewer, regiment=regiment, target=target)
            messages.success(request, f"{regiment} has joined {target}.")
            return redirect(target)
    return map_page(request, viewer, "military/regiments/attach.html", regiment, form=form)


@regiment_tool
@require_safe
def regiment_attack(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    """Only chooses the foe. The clash's own page starts the battle."""
    form = TargetForm(request.GET or None, regiment=regiment, among=foes_of(viewer, regiment))
    if form.is_valid():
        sides = {"attacker": key_of(regiment), "defender": form.chosen.key}
        return redirect(reverse("clash-create", args=[viewer.campaign.pk], query=sides))
    return map_page(request, viewer, "military/regiments/attack.html", regiment, form=form)


def _change(
    request: HttpRequest,
    viewer: Viewer,
    regiment: Regiment,
    form: ChangeForm,
    service: Callable[..., None],
    panel: str,
) -> HttpResponse:
    if form.is_valid():
        with refusals_shown_on(form):
            service(actor=viewer, regiment=regiment, **form.changes())
            return redirect(regiment)
    return map_page(request, viewer, f"military/regiments/{panel}", regiment, form=form)
