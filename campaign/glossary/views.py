from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.glossary.chapters import chapters_of
from campaign.viewer import Viewer


@member_view
@require_safe
def glossary(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    search = request.GET.get("q", "")
    context = {"search": search, "chapters": chapters_of(viewer.campaign, search)}
    return render(request, "campaign/glossary/glossary.html", context)
