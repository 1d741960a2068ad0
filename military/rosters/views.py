from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from military.rosters.forms import OptionsForm, UploadForm
from military.rosters.previews import Preview
from military.rosters.services import roster_import
from rules.rosters.files import MOST_BYTES, MOST_ROWS, write_csv
from rules.rosters.reader import MOST_UNITS
from rules.words import counted

LIMITS = f"{MOST_BYTES // 1_000_000} MB, {MOST_ROWS:,} rows and {MOST_UNITS:,} units"


@gm_view
def roster_upload(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        options = OptionsForm({"text": form.source.text})
        return _page(request, options, _preview(viewer, options, form.source.warnings))
    return render(request, "military/rosters/upload.html", {"form": form, "limits": LIMITS})


@gm_view
def roster_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("roster-import", viewer.campaign.pk)
    options = OptionsForm(request.POST)
    preview = _preview(viewer, options)
    if "import" in request.POST and options.is_valid() and preview and preview.is_ready():
        with refusals_shown_on(options):
            units = roster_import(
                actor=viewer,
                roster=preview.roster,
                default_faction=options.cleaned_data["default_faction"],
                books=preview.books(),
                charge_levy=options.cleaned_data["charge_levy"],
            )
            messages.success(request, f"Imported {counted(len(units), 'unit')}.")
            return redirect("unit-list", viewer.campaign.pk)
    return _page(request, options, preview)


@gm_view
@require_safe
def roster_template(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    system = viewer.campaign.system
    disposition = content_disposition_header(True, f"{system.key}-roster.csv")
    return HttpResponse(
        write_csv(system.rosters.TEMPLATE),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _preview(viewer: Viewer, options: OptionsForm, notes: Sequence[str] = ()) -> Preview | None:
    """Only a text that cannot be read at all has no preview."""
    options.full_clean()
    return Preview(viewer.campaign, options, options.table, notes) if options.table else None


def _page(request: HttpRequest, options: OptionsForm, preview: Preview | None) -> HttpResponse:
    template = "military/rosters/preview.html" + ("#preview" if is_htmx(request) else "")
    return render(request, template, {"options": options, "preview": preview})
