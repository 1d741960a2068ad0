from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.raising import services
from military.raising.aftereffects import aftereffects_of
from military.raising.forms import ModifiersForm, ScopeForm
from military.raising.plans import plan_raising
from military.worlds.selectors import world_of
from rules.azgaar.raising import DEFAULT_MODIFIERS
from rules.azgaar.raising.modifiers import with_wiki_fleets
from rules.refusal import Refusal

RAISINGS_SHOWN = 30


@gm_view
def raising_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    scope = ScopeForm(request.GET, viewer=viewer)
    if not scope.is_valid():
        raise Http404
    state = scope.cleaned_data["state"]
    if request.method == "POST":
        fingerprint = request.POST.get("fingerprint", "")
        try:
            raising = services.armies_raise(actor=viewer, state=state, fingerprint=fingerprint)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(request.get_full_path())
        messages.success(request, f"You have raised {raising}.")
        return redirect("raising-detail", viewer.campaign.pk, raising.pk)
    page = {"world": world, "scope": scope, "raisings": world.raisings.all()[:RAISINGS_SHOWN]}
    try:
        page["plan"] = plan_raising(world, state)
    except Refusal as refusal:
        page["refusal"] = str(refusal)
    return render(request, "military/raising/preview.html", page)


@gm_view
@require_safe
def raising_detail(request: HttpRequest, viewer: Viewer, raising_id: int) -> HttpResponse:
    world = world_of(viewer)
    raising = get_object_or_404(world.raisings, pk=raising_id)
    page = {
        "world": world,
        "raising": raising,
        "states": world.states.filter(number__in=raising.alerts),
        "new": raising.levies.filter(replaced=False).count(),
        "replaced": raising.levies.filter(replaced=True).count(),
        "since": aftereffects_of(raising),
    }
    return render(request, "military/raising/detail.html", page)


@gm_view
@require_POST
def raising_undo(request: HttpRequest, viewer: Viewer, raising_id: int) -> HttpResponse:
    raising = get_object_or_404(world_of(viewer).raisings, pk=raising_id)
    services.raising_undo(actor=viewer, raising=raising)
    messages.success(request, "The raising is undone, and the old regiments are back.")
    return redirect("raising-detail", viewer.campaign.pk, raising.pk)


@gm_view
def modifiers_edit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    presets = {"generator": DEFAULT_MODIFIERS, "wiki": with_wiki_fleets(world.modifiers)}
    preset = presets.get(request.GET.get("preset", ""))
    form = ModifiersForm(request.POST or None, modifiers=preset or world.modifiers)
    if form.is_valid():
        with refusals_shown_on(form):
            services.modifiers_update(actor=viewer, modifiers=form.modifiers())
            messages.success(
                request, "The modifiers are saved. They apply when you next raise armies."
            )
            return redirect("modifiers-edit", viewer.campaign.pk)
    page = {"world": world, "form": form, "preset": preset}
    return render(request, "military/raising/modifiers.html", page)
