"""The form that moves a faction's units between armies."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.access import gm_view, go_back
from campaign.viewer import Viewer
from military.armies import services
from military.armies.forms import PostingForm
from rules.refusal import Refusal
from rules.words import counted


@gm_view
@require_POST
def units_post(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = PostingForm(request.POST, viewer=viewer)
    if not form.is_valid():
        raise Refusal(" ".join(str(errors[0]) for errors in form.errors.values()))
    units, army = form.cleaned_data["units"], form.cleaned_data["army"]
    services.units_post(actor=viewer, units=units, army=army)
    where = f"to {army}" if army else "out of any army"
    messages.success(request, f"Moved {counted(len(units), 'unit')} {where}.")
    return go_back(request, viewer)
