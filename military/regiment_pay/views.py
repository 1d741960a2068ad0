from collections.abc import Mapping

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.ledger.selectors import balances
from campaign.models import LedgerEntry
from campaign.viewer import Viewer
from campaign.visibility import known_factions, visible_ledger
from military.models import World
from military.regiment_pay.bills import bills_of
from military.regiment_pay.forms import PayForm
from military.regiment_pay.services import regiment_pay_set
from military.worlds.selectors import world_of

LINES_A_PAGE = 100


@gm_view
def regiment_pay(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    form = PayForm(request.POST or None, world=world)
    if form.is_valid():
        with refusals_shown_on(form):
            pays = form.cleaned_data["pays"]
            regiment_pay_set(actor=viewer, pays=pays, rates=form.rates)
            messages.success(request, f"Saved. Regiments draw {'pay' if pays else 'no pay'}.")
            return redirect("regiment-pay", viewer.campaign.pk)
    rates = form.rates if form.is_bound else world.pay_rates
    return render(request, "military/regiment_pay/pay.html", _bills(viewer, world, form, rates))


@gm_view
@require_POST
def regiment_bills(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What the rates would cost as they are typed. Nothing is saved."""
    world = world_of(viewer)
    form = PayForm(request.POST, world=world)
    form.full_clean()
    context = _bills(viewer, world, form, form.rates)
    return render(request, "military/regiment_pay/bills.html", context)


def _bills(
    viewer: Viewer, world: World, form: PayForm, rates: Mapping[str, int]
) -> dict[str, object]:
    factions = known_factions(viewer).filter(Exists(world.states.filter(faction=OuterRef("pk"))))
    held = balances(factions)
    bills = [(bill, held[bill.faction.pk]) for bill in bills_of(world, factions, rates)]
    return {"world": world, "form": form, "bills": bills}


@member_view
@require_safe
def regiment_pay_detail(request: HttpRequest, viewer: Viewer, entry_id: int) -> HttpResponse:
    entries = visible_ledger(viewer).filter(kind=LedgerEntry.Kind.REGIMENTS)
    entry = get_object_or_404(entries.select_related("faction"), pk=entry_id)
    wages = entry.faction.regiment_wages.filter(advance=entry.advance_id)
    page = Paginator(wages, LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "military/regiment_pay/detail.html", {"entry": entry, "page": page})
