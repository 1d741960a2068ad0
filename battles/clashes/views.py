from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from battles.clashes import services
from battles.clashes.candidates import candidates_for
from battles.clashes.forms import ClashForm, JoinForm
from battles.clashes.selectors import fit_regiments, parties_named
from battles.clashes.sides import Sides, nearest_first, place_of
from battles.models import Battle, Clash
from battles.visibility import battle_or_404
from battles.zoom.plan import Plan
from battles.zoom.services import clash_zoom
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.models import World
from military.worlds.selectors import world_of


@gm_view
def clash_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    asked = Sides(
        *(parties_named(viewer, request.GET.getlist(k)) for k in ("attacker", "defender"))
    )
    if not (asked.attackers or asked.defenders):
        return render(request, "battles/clashes/create.html", {"world": world})
    form = ClashForm(request.POST, viewer=viewer, offered=candidates_for(viewer, world, asked))
    context: dict[str, Any] = {"world": world, "form": form}
    with refusals_shown_on(form):
        sides = form.sides.afresh(world)
        place = place_of(world, sides.point)
        context |= {"place": place, "biome": world.atlas.gazetteer.biomes.get(place.biome)}
        if form.zoomed:
            plan = Plan(viewer, world, sides, form.scale)
            form.fields["factor"].widget.attrs["placeholder"] = plan.playable
            context |= {"plan": plan, "map": form.map_for(plan)}
            plan.check()
        if "begin" in request.POST and form.is_valid():
            return redirect(_begin(viewer, world, form))
    return render(request, "battles/clashes/create.html", context)


@gm_view
def clash_join(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle, world = battle_or_404(viewer, battle_id), world_of(viewer)
    clash = get_object_or_404(Clash, battle=battle)
    if battle.status != Battle.Status.LIVE or not clash.by_regiments:
        messages.info(request, f"No regiment can join {battle} now.")
        return redirect(battle)
    nearest = nearest_first(world, fit_regiments(viewer), (clash.x, clash.y))
    form = JoinForm(request.POST or None, nearest=nearest, unit=world.scale.distance_unit)
    form.initial["revision"] = battle.revision
    if form.is_valid():
        with refusals_shown_on(form):
            services.clash_join(actor=viewer, battle=battle, **form.cleaned_data)
            return redirect(battle)
    return render(request, "battles/clashes/join.html", {"battle": battle, "form": form})


def _begin(viewer: Viewer, world: World, form: ClashForm) -> Battle:
    sides = form.sides
    if form.zoomed:
        return clash_zoom(
            actor=viewer,
            sides=sides,
            terms=form.terms(),
            factor=form.scale,
            board=form.map_for(Plan(viewer, world, sides, form.scale)).board,
            rating=form.cleaned_data["rating"],
        )
    return services.clash_start(
        actor=viewer,
        attackers=[each for each in sides.regiments if each in sides.attackers],
        defenders=[each for each in sides.regiments if each in sides.defenders],
        terms=form.terms(),
    )
