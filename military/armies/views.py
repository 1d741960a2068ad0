from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.armies import reorganising, services
from military.armies.forms import ArmyForm, ArmyNameForm, MergeForm, SplitForm
from military.armies.selectors import musters
from military.visibility import visible_armies
from units.loading import with_sheets
from units.models import Unit
from units.visibility import visible_units

UNITS_A_PAGE = 40
MOST_OFFERED = 20  # The roster has the rest.


@member_view
@require_safe
def army_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    armies = visible_armies(viewer).filter(retired=False)
    return render(
        request, "military/armies/list.html", {"musters": musters(armies, viewer.campaign)}
    )


@member_view
@require_safe
def army_detail(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    armies = visible_armies(viewer)
    army = get_object_or_404(armies.select_related("faction"), pk=army_id)
    [muster] = musters(armies.filter(pk=army.pk), viewer.campaign)
    units = visible_units(viewer).filter(faction=army.faction).select_related("posting__army")
    spare = units.filter(status__in=Unit.SERVING).exclude(posting__army=army)
    unposted_first = spare.order_by(F("posting__army").asc(nulls_first=True), "pk")
    adrift = units.filter(status__in=Unit.ADRIFT, posting__army=army)
    serving = Unit.objects.filter(status__in=Unit.SERVING, posting__army=army)
    context = {
        "army": army,
        "page": Paginator(with_sheets(serving), UNITS_A_PAGE).get_page(request.GET.get("page")),
        "muster": muster,
        "keeps_books": army.faction.keeps_books,
        "manages": viewer.is_gm and not army.retired,
        "other_armies": armies.filter(faction=army.faction, retired=False).exclude(pk=army.pk),
        "spare_units": Paginator(unposted_first, MOST_OFFERED).page(1),
        "adrift": Paginator(adrift, MOST_OFFERED).page(1),
    }
    return render(request, "military/armies/detail.html", context)


@gm_view
def army_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not known_factions(viewer).exists():
        messages.info(
            request,
            f"Add a faction first, for the {viewer.campaign.words.army} to belong to.",
        )
        return redirect("faction-create", viewer.campaign.pk)
    initial = {"faction": request.GET.get("faction")}
    form = ArmyForm(request.POST or None, viewer=viewer, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            return redirect(services.army_create(actor=viewer, **form.cleaned_data))
    context = {
        "form": form,
        "title": f"New {viewer.campaign.words.army}",
        "intro": "You choose its units next.",
        "submit": f"Form the {viewer.campaign.words.army}",
        "cancel_url": reverse("army-list", args=[viewer.campaign.pk]),
    }
    return render(request, "form_page.html", context)


@gm_view
def army_rename(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    form = ArmyNameForm(request.POST or None, initial={"name": army.name})
    if form.is_valid():
        with refusals_shown_on(form):
            services.army_rename(actor=viewer, army=army, **form.cleaned_data)
            return redirect(army)
    context = {
        "form": form,
        "title": f"Rename {army}",
        "submit": "Rename",
        "cancel_url": army.get_absolute_url(),
    }
    return render(request, "form_page.html", context)


@gm_view
@require_POST
def army_disband(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    services.army_disband(actor=viewer, army=army)
    messages.success(request, f"{army} is disbanded. Its units stay with {army.faction}.")
    return redirect("army-list", viewer.campaign.pk)


@gm_view
def army_split(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    form = SplitForm(request.POST or None, viewer=viewer, army=army)
    if form.is_valid():
        with refusals_shown_on(form):
            return redirect(reorganising.army_split(actor=viewer, army=army, **form.cleaned_data))
    context = {
        "form": form,
        "title": f"Split {army}",
        "intro": f"Those whom you tick form a new {viewer.campaign.words.army}. The rest stay.",
        "submit": f"Split the {viewer.campaign.words.army}",
        "cancel_url": army.get_absolute_url(),
    }
    return render(request, "form_page.html", context)


@gm_view
def army_merge(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    form = MergeForm(request.POST or None, viewer=viewer, army=army)
    if form.is_valid():
        with refusals_shown_on(form):
            reorganising.army_merge(actor=viewer, army=army, **form.cleaned_data)
            return redirect(form.cleaned_data["into"])
    context = {
        "form": form,
        "title": f"Merge {army}",
        "intro": "Its units and characters join another army, and its commander is a successor."
        if viewer.campaign.customs.has_characters
        else f"Its units join another {viewer.campaign.words.army}.",
        "submit": f"Merge the {viewer.campaign.words.armies}",
        "cancel_url": army.get_absolute_url(),
    }
    return render(request, "form_page.html", context)
