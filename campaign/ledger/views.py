from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import gm_view, member_view
from campaign.clock.planner import forecast
from campaign.forms import refusals_shown_on
from campaign.ledger.chart import treasury_chart
from campaign.ledger.forms import EntryForm, ReversalForm, TransferForm
from campaign.ledger.outlook import YEARS_AHEAD, dry_day
from campaign.ledger.reversals import left_alone
from campaign.ledger.selectors import balances, halves, statement
from campaign.ledger.services import ledger_post_by_hand, ledger_reverse_by_hand, ledger_transfer
from campaign.models import Faction
from campaign.viewer import Viewer
from campaign.visibility import chosen_faction, known_factions, visible_ledger, visible_recurring

ENTRIES_A_PAGE = 40


def treasury_url(faction: Faction) -> str:
    return reverse("treasury", args=[faction.campaign_id], query={"faction": faction.pk})


@member_view
@require_safe
def treasury(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = list(known_factions(viewer))
    faction = chosen_faction(factions, request.GET.get("faction"))
    context: dict[str, object] = {"factions": factions, "faction": faction}
    if faction and faction.keeps_books:
        plan = forecast(viewer.campaign, [faction])
        pay_day = min(plan.pay_days)
        ledger = Paginator(statement(viewer, faction), ENTRIES_A_PAGE)
        context |= {
            "books": plan.books[faction.pk],
            "chart": treasury_chart(viewer, faction, plan),
            "pay_day": pay_day,
            "on_pay_day": [
                each for each in plan.happenings if each.day == pay_day and each.faction
            ],
            "dry_day": dry_day(plan, faction),
            "years_ahead": YEARS_AHEAD,
            "recurring": visible_recurring(viewer).filter(Q(source=faction) | Q(target=faction)),
            "page": ledger.get_page(request.GET.get("page")),
            "form": EntryForm(),
        }
    return render(request, "campaign/ledger/treasury.html", context)


@gm_view
def ledger_add(request: HttpRequest, viewer: Viewer, faction_id: int) -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id)
    form = EntryForm(request.POST or None)
    if form.is_valid():
        with refusals_shown_on(form):
            memo = form.cleaned_data["memo"]
            ledger_post_by_hand(actor=viewer, faction=faction, amount=form.signed_amount, memo=memo)
            return redirect(treasury_url(faction))
    context = {
        "form": form,
        "title": f"Add to the ledger of {faction}",
        "submit": "Add entry",
        "cancel_url": treasury_url(faction),
    }
    return render(request, "form_page.html", context)


@gm_view
def ledger_reverse(request: HttpRequest, viewer: Viewer, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(visible_ledger(viewer), pk=entry_id)
    form = ReversalForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            ledger_reverse_by_hand(actor=viewer, entry=entry, **form.cleaned_data)
            messages.success(request, f"Reversed “{entry}”.")
            return redirect(treasury_url(entry.faction))
    entries = halves(entry)
    held = balances(half.faction for half in entries)
    context = {
        "form": form,
        "title": "Reverse an entry",
        "intro": "The entry stays in the ledger, and an opposite one is added today.",
        "submit": "Reverse it",
        "cancel_url": treasury_url(entry.faction),
        "changes": [
            (half, held[half.faction_id], held[half.faction_id] - half.amount) for half in entries
        ],
        "left_alone": left_alone(entry),
    }
    return render(request, "campaign/ledger/reverse.html", context)


@gm_view
def transfer_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    initial = {"source": request.GET.get("faction")}
    form = TransferForm(request.POST or None, viewer=viewer, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            ledger_transfer(actor=viewer, **form.cleaned_data)
            return redirect(treasury_url(form.cleaned_data["source"]))
    context = {
        "form": form,
        "title": "Transfer money",
        "intro": "It moves today, even if that leaves the payer in debt.",
        "submit": "Transfer",
        "cancel_url": reverse("treasury", args=[viewer.campaign.pk]),
    }
    return render(request, "form_page.html", context)
