from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import gm_view
from campaign.accounts.sessions import founder_or_403
from campaign.forms import refusals_shown_on
from campaign.models import User
from campaign.once import acts_once
from campaign.viewer import Viewer
from military.rosters.downloads import download
from muster.archive import services
from muster.archive.layout import MOST_BYTES, MOST_MEGABYTES, Archive
from muster.archive.reading import unpack
from muster.archive.writing import archive_of, pack
from rules.refusal import Refusal


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label="Choose a campaign archive",
        help_text=f"It can hold up to {MOST_MEGABYTES} MB once unpacked.",
        widget=forms.FileInput({"accept": ".zip"}),
    )

    def clean_file(self) -> Archive:
        try:
            return unpack(self.cleaned_data["file"].read(MOST_BYTES + 1))
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


@gm_view
@require_safe
def archive_export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    content = pack(archive_of(viewer))
    return download(content, "application/zip", name=viewer.campaign.name, ending="muster.zip")


def archive_import(request: HttpRequest) -> HttpResponse:
    user = founder_or_403(request)
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    # The archive is checked first, so that other people's writes wait only for the storing.
    if form.is_valid():
        with refusals_shown_on(form):
            return _store(request, user, form.cleaned_data["file"])
    page = {
        "form": form,
        "title": "Import a campaign",
        "intro": "It becomes a new campaign, with you as its GM. Nothing already here changes.",
        "submit": "Import",
        "cancel_url": reverse("campaign-list"),
    }
    return render(request, "form_page.html", page)


@acts_once
def _store(request: HttpRequest, user: User, archive: Archive) -> HttpResponse:
    gm = services.archive_import(creator=user, archive=archive)
    messages.success(request, f"Imported {gm.campaign}. Its players need new invitations.")
    return redirect(gm.campaign)
