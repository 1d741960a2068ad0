from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.states import services
from military.states.forms import StateForm
from military.states.selectors import alert_working, relations_of, unit_totals
from military.visibility import own_states, visible_regiments
from military.worlds.selectors import world_of


@member_view
@require_safe
def state_detail(request: HttpRequest, viewer: Viewer, state_id: int) -> HttpResponse:
    world = world_of(viewer)
    state = get_object_or_404(world.states, pk=state_id)
    regiments = list(visible_regiments(viewer).filter(state=state))
    page = {"world": world, "state": state, "coloured": [state], "regiments": regiments}
    if not own_states(viewer).contains(state):
        return render(request, "military/states/foreign.html", page)
    page |= {
        "alert_working": alert_working(viewer, state),
        "totals": unit_totals(state, regiments),
        "relations": relations_of(state),
    }
    return render(request, "military/states/detail.html", page)


@gm_view
def state_edit(request: HttpRequest, viewer: Viewer, state_id: int) -> HttpResponse:
    state = get_object_or_404(own_states(viewer), pk=state_id)
    home = reverse("state-detail", args=[viewer.campaign.pk, state.pk])
    form = StateForm(request.POST or None, viewer=viewer, state=state)
    if form.is_valid():
        with refusals_shown_on(form):
            services.state_update(actor=viewer, state=state, **form.changes())
            messages.success(request, "The state is saved. Its regiments stay as they are.")
            return redirect(home)
    page = {"form": form, "state": state, "title": f"Edit {state}", "submit": "Save"}
    return render(request, "military/states/form.html", page | {"cancel_url": home})


@gm_view
@require_POST
def state_make_faction(request: HttpRequest, viewer: Viewer, state_id: int) -> HttpResponse:
    state = get_object_or_404(own_states(viewer), pk=state_id)
    faction = services.state_make_faction(actor=viewer, state=state)
    messages.success(request, f"{faction} is now a faction. You can invite its players.")
    return redirect("state-detail", viewer.campaign.pk, state.pk)
