from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, go_back, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from military.marches import camps, selectors, services
from military.marches.forces import Force
from military.marches.forms import MarchForm, PlaceForm, SpeedsForm
from military.marches.hostility import stranger_awaiting
from military.marches.journeys import Journey, propose
from military.models.marches import key_of
from military.requests.marching import Halt, MarchOut
from military.requests.services import deed_submit, must_ask
from military.visibility import visible_armies
from military.worlds.selectors import world_of
from rules.refusal import Refusal


@member_view
@require_safe
def march_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _list_page(request, viewer, SpeedsForm(world=world_of(viewer)))


@gm_view
@require_POST
def march_speeds(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SpeedsForm(request.POST, world=world_of(viewer))
    if not form.is_valid():
        return _list_page(request, viewer, form)
    services.speeds_set(actor=viewer, **form.cleaned_data)
    messages.success(request, "Saved the speeds and the meeting distance.")
    return redirect("march-list", viewer.campaign.pk)


@member_view
def march_order(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """`?force=` names who marches. The map's panel fetches the same form."""
    world, force = world_of(viewer), _chosen_force(request, viewer)
    if request.GET.get("on") == "map":
        return redirect(f"{force.map_url(viewer.campaign.pk)}#march")
    form = MarchForm(request.POST or None, viewer=viewer, world=world, force=force)
    journey = _quote(form, force)
    if journey and "preview" not in request.POST:
        with refusals_shown_on(form):
            _order(request, viewer, form, journey)
            return redirect(force.map_url(viewer.campaign.pk))
    context = {
        "world": world,
        "force": force,
        "form": form,
        "journey": None if form.errors else journey,
        "must_ask": must_ask(viewer),
    }
    template = "order_form.html" if is_htmx(request) else "order.html"
    return render(request, f"military/marches/{template}", context)


@member_view
@require_safe
def march_quote(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    force = _chosen_force(request, viewer)
    form = MarchForm(request.GET, viewer=viewer, world=world_of(viewer), force=force)
    journey = _quote(form, force)
    context = {
        "journey": journey,
        "errors": form.errors.values(),
        "stranger": stranger_awaiting(journey) if journey and viewer.is_gm else None,
    }
    return render(request, "military/marches/quote.html", context)


@member_view
@require_POST
def march_halt(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    force = _chosen_force(request, viewer)
    if viewer.is_gm or not force.faction:
        services.march_halt(actor=viewer, regiment=force.regiment, army=force.army)
    elif asked := deed_submit(actor=viewer, deed=Halt(viewer.campaign, force.faction, force.key)):
        messages.success(request, f"You have asked the GM to let you {asked.wording}.")
        return go_back(request, viewer)
    messages.success(request, f"{force} has halted.")
    return go_back(request, viewer)


@gm_view
@require_POST
def meeting_pass(request: HttpRequest, viewer: Viewer, meeting_id: int) -> HttpResponse:
    meeting = get_object_or_404(world_of(viewer).meetings, pk=meeting_id)
    services.meeting_pass(actor=viewer, meeting=meeting)
    messages.success(request, "They pass, and will not stop the clock until they have drawn apart.")
    return go_back(request, viewer)


@gm_view
def camp_pitch(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id, retired=False)
    world = world_of(viewer)
    form = PlaceForm(request.POST or None, viewer=viewer, world=world, own_key=key_of(army))
    if form.is_valid():
        with refusals_shown_on(form):
            if not form.points:
                raise Refusal("Tap the map, or choose a town or a force.")
            camps.camp_pitch(actor=viewer, army=army, place=form.points[-1])
            return redirect(reverse("world-map", args=[world.campaign_id], query={"army": army.pk}))
    template = "camp_form.html" if is_htmx(request) else "camp.html"
    context = {"world": world, "army": army, "form": form}
    return render(request, f"military/marches/{template}", context)


@gm_view
@require_POST
def camp_strike(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    camps.camp_strike(actor=viewer, army=army)
    messages.success(request, f"{army} is off the map.")
    return redirect("world-map", viewer.campaign.pk)


def _chosen_force(request: HttpRequest, viewer: Viewer) -> Force:
    if force := selectors.own_force(viewer, request.GET.get("force", "")):
        return force
    raise Http404


def _quote(form: MarchForm, force: Force) -> Journey | None:
    if form.is_valid():
        with refusals_shown_on(form):
            return propose(form.world, force, form.points, form.speed, form.viewer.campaign.today)
    return None


def _order(request: HttpRequest, viewer: Viewer, form: MarchForm, journey: Journey) -> None:
    campaign, force = viewer.campaign, journey.force
    if viewer.is_gm or not force.faction:
        services.march_order(actor=viewer, force=force, waypoints=form.points, speed=form.speed)
    else:
        deed = MarchOut(campaign, force.faction, force.key, form.points)
        if asked := deed_submit(actor=viewer, deed=deed, note=form.cleaned_data.get("note", "")):
            messages.success(request, f"You have asked the GM to let you {asked.wording}.")
            return
    due = campaign.calendar.format(journey.arrival_day)
    messages.success(request, f"{force} will reach {journey.destination} on {due}.")


def _list_page(request: HttpRequest, viewer: Viewer, form: SpeedsForm) -> HttpResponse:
    world = form.world
    marches = selectors.progress_of(selectors.visible_marches(viewer), world, viewer.campaign.today)
    context = {
        "world": world,
        "marches": marches,
        "idle": selectors.idle_forces(viewer, marches),
        "form": form,
        "must_ask": must_ask(viewer),
    }
    return render(request, "military/marches/list.html", context)
