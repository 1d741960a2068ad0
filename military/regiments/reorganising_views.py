"""The editor's tools that make a regiment, or need a second one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.regiments import reorganising
from military.regiments.forms import NewRegimentForm, TargetForm
from military.regiments.selectors import free_regiments, regiment_of
from military.worldmap.page import map_page
from military.worlds.selectors import world_of


@gm_view
def regiment_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    initial = {"state": request.GET.get("state")}
    form = NewRegimentForm(request.POST or None, world=world_of(viewer), initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            regiment = reorganising.regiment_add(actor=viewer, **form.cleaned_data)
            messages.success(request, "It is on the map, and pinned. Now give it troops.")
            return redirect("regiment-edit", viewer.campaign.pk, regiment.pk)
    return map_page(request, viewer, "military/regiments/create.html", form=form)


@gm_view
@require_POST
def regiment_split(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    half = reorganising.regiment_split(actor=viewer, regiment=regiment)
    messages.success(request, f"This is the new half. {regiment} keeps {regiment.total:,}.")
    return redirect(half)


@gm_view
def regiment_attach(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    regiment = regiment_of(viewer, regiment_id)
    others = list(free_regiments(viewer).exclude(pk=regiment.pk))
    form = TargetForm(request.POST or None, regiment=regiment, among=others)
    if form.is_valid():
        with refusals_shown_on(form):
            reorganising.regiment_attach(actor=viewer, regiment=regiment, target=form.chosen)
            messages.success(request, f"{regiment} has joined {form.chosen}.")
            return redirect(form.chosen)
    return map_page(request, viewer, "military/regiments/attach.html", regiment, form=form)


@gm_view
@require_safe
def regiment_attack(request: HttpRequest, viewer: Viewer, regiment_id: int) -> HttpResponse:
    """Only chooses the foe. The clash's own page starts the battle."""
    regiment = regiment_of(viewer, regiment_id)
    foes = [foe for foe in free_regiments(viewer).exclude(state=regiment.state) if foe.total]
    form = TargetForm(request.GET or None, regiment=regiment, among=foes)
    if form.is_valid():
        sides = {"attacker": f"r{regiment.pk}", "defender": f"r{form.chosen.pk}"}
        return redirect(reverse("clash-create", args=[viewer.campaign.pk], query=sides))
    return map_page(request, viewer, "military/regiments/attack.html", regiment, form=form)
