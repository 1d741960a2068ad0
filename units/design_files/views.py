from collections import Counter

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.access import gm_view
from campaign.viewer import Viewer
from units.design_files.forms import ImportForm
from units.design_files.services import Result, designs_import


@gm_view
def design_import(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The report is the reply itself. Sending the files again finds them already here."""
    reader = viewer.campaign.system.design_files
    if reader is None:
        raise Http404
    form = ImportForm(request.POST or None, request.FILES or None, reader=reader)
    if not form.is_valid():
        return render(request, "units/design_files/import.html", {"form": form})
    reports = designs_import(
        actor=viewer, reader=reader, files=form.found(), on_clash=form.cleaned_data["on_clash"]
    )
    reports.sort(key=lambda report: (Result.values.index(report.result), not report.notes))
    tally = Counter(report.result for report in reports)
    context = {"reports": reports, "tally": list(tally.items())}
    return render(request, "units/design_files/report.html", context)
