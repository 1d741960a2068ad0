from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.access import gm_view
from campaign.clock import services
from campaign.clock.forms import UndoForm
from campaign.clock.rewind import Rewind, last_advance
from campaign.viewer import Viewer


@gm_view
def advance_undo(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    newest = last_advance(campaign)
    form = UndoForm(request.POST or None, initial={"advance": newest and newest.pk})
    if form.is_valid():
        # A refusal reloads the page, which then shows the newest advance and its objections.
        advance = get_object_or_404(campaign.advances, pk=form.cleaned_data["advance"])
        services.advance_undo(actor=viewer, advance=advance, reason=form.cleaned_data["reason"])
        messages.success(request, f"It is {campaign.calendar.format(campaign.today)} again.")
        return redirect(campaign)
    context: dict[str, object] = {"form": form, "advance": newest}
    if newest:
        rewind = Rewind(newest)
        objections = rewind.objections()
        context |= {"objections": objections} if objections else {"effects": rewind.effects()}
    return render(request, "campaign/clock/undo.html", context)
