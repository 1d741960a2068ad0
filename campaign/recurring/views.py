from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import gm_view, go_back
from campaign.forms import refusals_shown_on
from campaign.ledger.views import treasury_url
from campaign.recurring import services
from campaign.recurring.forms import RecurringForm
from campaign.viewer import Viewer
from campaign.visibility import visible_recurring


@gm_view
def recurring_edit(
    request: HttpRequest, viewer: Viewer, payment_id: int | None = None
) -> HttpResponse:
    """A new one starts with the `?source=` or `?target=` that its link names."""
    campaign = viewer.campaign
    payment = None
    initial: dict[str, object] = {name: request.GET.get(name) for name in ("source", "target")}
    initial["first_day"] = campaign.calendar.next_pay_day(campaign.today)
    if payment_id is not None:
        payment = get_object_or_404(visible_recurring(viewer), pk=payment_id)
        initial = model_to_dict(payment)
    form = RecurringForm(request.POST or None, viewer=viewer, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            services.recurring_save(actor=viewer, payment=payment, **form.cleaned_data)
            faction = form.cleaned_data["source"] or form.cleaned_data["target"]
            return redirect(treasury_url(faction))
    context = {
        "form": form,
        "title": "Change a recurring payment" if payment else "Add a recurring payment",
        "intro": (
            "It is paid on each pay day from its start to its end, before wages, "
            "even if that leaves the payer in debt. Past pay days are left alone."
        ),
        "submit": "Save",
        "cancel_url": reverse("treasury", args=[campaign.pk]),
    }
    return render(request, "form_page.html", context)


@gm_view
@require_POST
def recurring_stop(request: HttpRequest, viewer: Viewer, payment_id: int) -> HttpResponse:
    payment = get_object_or_404(visible_recurring(viewer), pk=payment_id)
    services.recurring_stop(actor=viewer, payment=payment)
    messages.success(request, f"Stopped “{payment}”.")
    return go_back(request, viewer)
