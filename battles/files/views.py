from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from battles.files.forms import ImportForm
from battles.files.selectors import battle_as_file
from battles.practice.services import practice_create
from battles.visibility import battle_or_404, seat_at
from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.engine import battle_file


@member_view
@require_safe
@never_cache
def battle_export(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    file = battle_as_file(battle, seat_at(viewer, battle), battle.length)
    disposition = content_disposition_header(
        True, f"{slugify(battle.name) or 'muster'}.battle.json"
    )
    return HttpResponse(
        battle_file.write(file),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@gm_view
def battle_import(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with refusals_shown_on(form):
            battle = practice_create(actor=viewer, file=form.cleaned_data["file"])
            messages.success(request, f"{battle} is here as a practice battle.")
            return redirect(battle)
    context = {
        "form": form,
        "title": "Import a battle",
        "intro": "It becomes a practice battle, to replay or play on. The campaign is not touched.",
        "submit": "Import",
        "cancel_url": reverse("battle-list", args=[viewer.campaign.pk]),
    }
    return render(request, "form_page.html", context)
