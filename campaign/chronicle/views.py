from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import gm_view, member_view
from campaign.chronicle.forms import NoteForm
from campaign.chronicle.services import chronicle_note
from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle

ENTRIES_A_PAGE = 50


@member_view
@require_safe
def chronicle(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    entries = visible_chronicle(viewer).select_related("faction", "author")
    context = {
        "page": Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page")),
        "form": NoteForm(viewer=viewer) if viewer.is_gm else None,
    }
    return render(request, "campaign/chronicle/chronicle.html", context)


@gm_view
def chronicle_add(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = NoteForm(request.POST or None, viewer=viewer)
    back = reverse("chronicle", args=[viewer.campaign.pk])
    if form.is_valid():
        chronicle_note(actor=viewer, **form.cleaned_data)
        return redirect(back)
    context = {"form": form, "title": "Write in the chronicle", "submit": "Write it down"}
    return render(request, "form_page.html", context | {"cancel_url": back})
