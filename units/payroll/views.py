from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.ledger.views import treasury_url
from campaign.models import LedgerEntry
from campaign.viewer import Viewer
from campaign.visibility import known_factions, visible_ledger
from units.payroll import services

LINES_A_PAGE = 100


@member_view
@require_safe
def pay_detail(request: HttpRequest, viewer: Viewer, entry_id: int) -> HttpResponse:
    entries = visible_ledger(viewer).filter(kind__in=LedgerEntry.ITEMISED).select_related("faction")
    entry = get_object_or_404(entries, pk=entry_id)
    page = Paginator(entry.pay_lines.all(), LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "units/payroll/pay_detail.html", {"entry": entry, "page": page})


@gm_view
@require_POST
def arrears_pay(request: HttpRequest, viewer: Viewer, faction_id: int) -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id)
    entry = services.arrears_pay(actor=viewer, faction=faction)
    messages.success(request, f"{faction} paid {viewer.campaign.money(-entry.amount)} of arrears.")
    return redirect(treasury_url(faction))
