from collections.abc import Sequence

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import member_view
from campaign.forms import refusals_shown_on
from campaign.ledger.selectors import balance
from campaign.viewer import Viewer
from military.requests.repairing import Mend
from military.requests.services import deed_submit, must_ask
from military.requests.views import submitted
from military.visibility import visible_armies
from units.models import Unit
from units.repairs.selectors import quote_for, why_cannot_repair
from units.repairs.views import repairable
from units.visibility import visible_units


class AgreementForm(forms.Form):
    """Holds the price on show, so that nobody pays more than they saw."""

    quoted = forms.IntegerField(widget=forms.HiddenInput, min_value=0)


@member_view
@require_POST
def unit_repair(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, _ = repairable(viewer, unit_id)
    keys = request.POST.getlist("jobs")
    price = quote_for(unit, viewer.campaign, keys).price
    return _order(request, viewer, [unit], keys, price) or redirect(unit)


@member_view
def army_repair(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    campaign = viewer.campaign
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    if campaign.system.repairs is None:
        raise Http404
    members = visible_units(viewer).filter(posting__army=army).select_related("faction")
    units = [unit for unit in members if not why_cannot_repair(unit, campaign)]
    quotes = [quote_for(unit, campaign) for unit in units]
    price = sum(quote.price for quote in quotes)
    form = AgreementForm(request.POST or None)
    if units and form.is_valid():
        with refusals_shown_on(form):
            agreed = min(price, form.cleaned_data["quoted"])
            asked = _order(request, viewer, units, None, agreed)
            return asked or redirect("army-detail", campaign.pk, army.pk)
    context = {
        "army": army,
        "form": form,
        "quotes": quotes,
        "price": price,
        "ready_day": campaign.today + max((quote.days for quote in quotes), default=0),
        "left": balance(army.faction) - price,
    }
    return render(request, "military/requests/repair_all.html", context)


def _order(
    request: HttpRequest, viewer: Viewer, units: Sequence[Unit], keys: list[str] | None, price: int
) -> HttpResponse | None:
    """Returns the way to the request, if the GM had to be asked."""
    deed = Mend(viewer.campaign, units[0].faction, units, keys, price, may_borrow=viewer.is_gm)
    if must_ask(viewer):
        return submitted(request, viewer, deed, "")
    deed_submit(actor=viewer, deed=deed)
    return None
