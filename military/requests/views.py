from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, go_back, member_view
from campaign.forms import refusals_shown_on
from campaign.ledger.selectors import balance
from campaign.models import Role
from campaign.viewer import Viewer
from campaign.visibility import chosen_faction, known_factions
from military.models import Request, World
from military.requests import selectors, services
from military.requests.deeds import Deed
from military.requests.forms import FORMS, AnswerForm, TransferForm
from military.visibility import visible_requests
from rules.refusal import Refusal

PAGE_LENGTH = 20


@member_view
@require_safe
def request_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.role == Role.SPECTATOR:
        raise Http404
    pending = selectors.pending_requests(viewer)
    closed = Paginator(selectors.closed_requests(viewer), PAGE_LENGTH)
    context = {
        "reviews": selectors.reviews(viewer, pending[:PAGE_LENGTH]),
        "more_pending": pending[PAGE_LENGTH:].count(),
        "page": closed.get_page(request.GET.get("page")),
    }
    return render(request, "military/requests/inbox.html", context)


@member_view
def request_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """`?kind=` picks the form, and any of its fields may be filled in by the address."""
    factions = list(known_factions(viewer))
    faction = chosen_faction(factions, request.GET.get("faction"))
    if faction is None:
        raise Http404
    context: dict[str, object] = {
        "factions": factions,
        "faction": faction,
        "treasury": balance(faction),
        "must_ask": services.must_ask(viewer),
    }
    kind = request.GET.get("kind", "")
    if kind not in FORMS:
        context["has_world"] = World.objects.filter(campaign=viewer.campaign).exists()
        return render(request, "military/requests/choose.html", context)
    initial = request.GET.dict() | {"units": request.GET.getlist("units")}
    form = FORMS[kind](request.POST or None, viewer=viewer, faction=faction, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            return submitted(request, viewer, form.deed(), form.cleaned_data.get("note", ""))
    if kind == Request.Kind.TRANSFER:
        shown = TransferForm(request.POST or request.GET, viewer=viewer, faction=faction)
        context["quote"] = selectors.transfer_quote(shown.deed()) if shown.is_valid() else None
    return render(request, "military/requests/form.html", context | {"form": form})


def submitted(request: HttpRequest, viewer: Viewer, deed: Deed, note: str) -> HttpResponse:
    """Submit a player's deed, and lead them to what came of it."""
    if asked := services.deed_submit(actor=viewer, deed=deed, note=note):
        messages.success(request, f"You have asked the GM to let you {asked.wording}.")
        return redirect("request-list", viewer.campaign.pk)
    messages.success(request, f"Your order to {deed.as_request().wording} is carried out.")
    query = {"faction": deed.faction.pk}
    return redirect(reverse("overview", args=[viewer.campaign.pk], query=query))


@gm_view
@require_POST
def request_approve(request: HttpRequest, viewer: Viewer, request_id: int) -> HttpResponse:
    asked = get_object_or_404(visible_requests(viewer), pk=request_id)
    services.request_approve(actor=viewer, asked=asked, answer=_answer(request))
    messages.success(request, f"Approved the request of {asked.faction} to {asked.wording}.")
    return go_back(request, viewer)


@gm_view
@require_POST
def request_decline(request: HttpRequest, viewer: Viewer, request_id: int) -> HttpResponse:
    asked = get_object_or_404(visible_requests(viewer), pk=request_id)
    services.request_decline(actor=viewer, asked=asked, answer=_answer(request))
    messages.success(request, f"Declined the request of {asked.faction} to {asked.wording}.")
    return go_back(request, viewer)


@member_view
@require_POST
def request_withdraw(request: HttpRequest, viewer: Viewer, request_id: int) -> HttpResponse:
    asked = get_object_or_404(visible_requests(viewer), pk=request_id)
    services.request_withdraw(actor=viewer, asked=asked)
    messages.success(request, f"Withdrew the request to {asked.wording}.")
    return go_back(request, viewer)


def _answer(request: HttpRequest) -> str:
    form = AnswerForm(request.POST)
    if not form.is_valid():
        raise Refusal(f"Your answer was not sent. {form.errors['answer'][0]}")
    return str(form.cleaned_data["answer"])
