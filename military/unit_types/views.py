from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.models import World
from military.unit_types import services
from military.unit_types.forms import HeirsForm, UnitTypeForm
from military.unit_types.selectors import holdings, limit_choices, limits_in_words
from military.worlds.selectors import world_of
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm, UnitType
from rules.azgaar.raising.unit_types import label_of
from rules.words import listed

NEW_UNIT_TYPE = UnitType(name="", icon="🛡️", rural=0.2, urban=0.5)


@gm_view
@require_safe
def unit_type_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    held, limits = holdings(viewer, world), limits_in_words(world)
    groups = [
        {"arm": arm, "rows": rows}
        for arm in Arm
        if (rows := [(each, limits.get(each.unit.name)) for each in held if each.unit.arm is arm])
    ]
    chosen = [group for group in groups if group["arm"] == request.GET.get("arm")]
    context = {"world": world, "groups": groups, "chosen": chosen, "count": len(held)}
    return render(request, "military/unit_types/list.html", context)


@gm_view
def unit_type_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _editor(request, viewer, world_of(viewer), NEW_UNIT_TYPE)


@gm_view
def unit_type_edit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    return _editor(request, viewer, world, _named(request, world))


@gm_view
def unit_type_remove(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    unit = _named(request, world)
    form = HeirsForm(
        request.POST if request.method == "POST" else None,
        leaving=[each for each in holdings(viewer, world) if each.unit == unit],
        staying=[each for each in world.unit_types if each != unit],
    )
    label = label_of(unit.name)
    if form.is_valid():
        with refusals_shown_on(form):
            services.unit_type_remove(actor=viewer, name=unit.name, heirs=form.heirs())
            messages.success(request, f"{label} is no longer a unit type.")
            return redirect("unit-type-list", viewer.campaign.pk)
    intro = "Regiments hold troops of this type." if form.fields else "No regiment holds any."
    return _question(
        request, viewer, form=form, title=f"Remove {label}?", intro=intro, submit="Remove it"
    )


@gm_view
def unit_types_restore(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    defaults = [unit.name for unit in DEFAULT_UNIT_TYPES]
    leaving = [
        each for each in holdings(viewer, world_of(viewer)) if each.unit.name not in defaults
    ]
    form = HeirsForm(
        request.POST if request.method == "POST" else None,
        leaving=leaving,
        staying=DEFAULT_UNIT_TYPES,
    )
    if form.is_valid():
        with refusals_shown_on(form):
            services.unit_types_restore(actor=viewer, heirs=form.heirs())
            messages.success(request, "The default unit types are back.")
            return redirect("unit-type-list", viewer.campaign.pk)
    intro = f"{listed(defaults).capitalize()} get the generator's figures again."
    if leaving:
        intro += f" This removes {listed(each.label for each in leaving)}."
    title = "Restore the default unit types?"
    return _question(request, viewer, form=form, title=title, intro=intro, submit="Restore them")


def _named(request: HttpRequest, world: World) -> UnitType:
    # In the query, since an imported name can hold anything, such as a slash.
    for unit in world.unit_types:
        if unit.name == request.GET.get("name"):
            return unit
    raise Http404


def _editor(request: HttpRequest, viewer: Viewer, world: World, unit: UnitType) -> HttpResponse:
    form = UnitTypeForm(request.POST or None, unit=unit, places=limit_choices(world))
    if form.is_valid():
        with refusals_shown_on(form):
            saved = services.unit_type_save(
                actor=viewer, unit=form.unit_type(), old_name=unit.name or None
            )
            messages.success(
                request, f"{label_of(saved.name)} is saved. No army has been raised afresh."
            )
            return redirect("unit-type-list", viewer.campaign.pk)
    title = f"Edit {label_of(unit.name)}" if unit.name else "New unit type"
    page = {"form": form, "title": title, "submit": "Save", "cancel_url": _list_url(viewer)}
    return render(request, "military/unit_types/form.html", page)


def _question(request: HttpRequest, viewer: Viewer, **page: object) -> HttpResponse:
    return render(request, "form_page.html", page | {"cancel_url": _list_url(viewer)})


def _list_url(viewer: Viewer) -> str:
    return reverse("unit-type-list", args=[viewer.campaign.pk])
