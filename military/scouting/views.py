from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.scouting import services
from military.scouting.forms import ScoutReportForm
from military.visibility import visible_armies, visible_scout_reports

PAGE_LENGTH = 30


@member_view
@require_safe
def scout_report_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    reports = Paginator(visible_scout_reports(viewer).select_related("faction"), PAGE_LENGTH)
    page = reports.get_page(request.GET.get("page"))
    return render(request, "military/scouting/list.html", {"page": page})


@member_view
@require_safe
def scout_report_detail(request: HttpRequest, viewer: Viewer, report_id: int) -> HttpResponse:
    report = get_object_or_404(visible_scout_reports(viewer), pk=report_id)
    return render(request, "military/scouting/report.html", {"report": report})


@gm_view
def scout_report_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    armies = visible_armies(viewer).filter(retired=False).select_related("faction")
    if not request.GET.get("army"):
        return render(request, "military/scouting/choose.html", {"armies": armies})
    try:
        army = forms.ModelChoiceField(armies).clean(request.GET["army"])
    except forms.ValidationError:
        raise Http404 from None
    rough = "rough" in request.GET
    form = ScoutReportForm(request.POST or None, viewer=viewer, army=army, rough=rough)
    if form.is_valid():
        with refusals_shown_on(form):
            report = services.scout_report_give(
                actor=viewer,
                army=army,
                rough=rough,
                sightings=form.sightings(),
                **form.cleaned_data,
            )
            messages.success(request, f"{report.faction} can now read this report.")
            return redirect(report)
    context = {"form": form, "army": army, "rough": rough}
    return render(request, "military/scouting/form.html", context)


@gm_view
@require_POST
def scout_report_withdraw(request: HttpRequest, viewer: Viewer, report_id: int) -> HttpResponse:
    report = get_object_or_404(visible_scout_reports(viewer), pk=report_id)
    services.scout_report_withdraw(actor=viewer, report=report)
    messages.success(request, f"{report.faction} can no longer read the report on {report}.")
    return redirect("scout-report-list", viewer.campaign.pk)
