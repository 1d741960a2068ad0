from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.rosters.downloads import spreadsheet
from military.rosters.exports import ledger_table, roster_table
from military.rosters.forms import OptionsForm, UploadForm
from military.rosters.previews import Preview
from military.rosters.services import roster_import
from rules.rosters.files import MOST_BYTES, MOST_ROWS
from rules.rosters.reader import MOST_UNITS
from rules.words import counted

LIMITS = f"{MOST_BYTES // 1_000_000} MB, {MOST_ROWS:,} rows and {MOST_UNITS:,} units"


@gm_view
def roster_upload(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        options = OptionsForm({"text": form.source.text}, viewer.campaign.words)
        return _page(request, options, _preview(viewer, options, form.source.warnings))
    return render(request, "military/rosters/upload.html", {"form": form, "limits": LIMITS})


@gm_view
def roster_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("roster-import", viewer.campaign.pk)
    options = OptionsForm(request.POST, viewer.campaign.words)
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
            done = f"Imported {counted(len(units), 'unit')}"
            if updates := preview.plan.updates:
                done += f", and updated {counted(len(updates), 'unit')}"
            messages.success(request, f"{done}.")
            return redirect("unit-list", viewer.campaign.pk)
    return _page(request, options, preview)


@gm_view
@require_safe
def roster_template(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    system = viewer.campaign.system
    rows = system.rosters.TEMPLATE
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    return spreadsheet(request, table, name=f"{system.key}-roster", title="Roster")


@member_view
@require_safe
def roster_export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = list(known_factions(viewer))
    if not factions and not viewer.is_gm:
        raise Http404
    name = viewer.campaign.name
    if asked := request.GET.get("faction"):
        factions = [faction for faction in factions if str(faction.pk) == asked]
        if not factions:
            raise Http404
        name = factions[0].name
    table = roster_table(viewer, factions)
    return spreadsheet(request, table, name=f"{name} roster", title="Roster")


@member_view
@require_safe
def ledger_export(request: HttpRequest, viewer: Viewer, faction_id: int) -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id)
    table = ledger_table(viewer, faction)
    return spreadsheet(request, table, name=f"{faction} ledger", title="Ledger")


def _preview(viewer: Viewer, options: OptionsForm, notes: Sequence[str] = ()) -> Preview | None:
    """Only a text that cannot be read at all has no preview."""
    options.full_clean()
    return Preview(viewer.campaign, options, options.table, notes) if options.table else None


def _page(request: HttpRequest, options: OptionsForm, preview: Preview | None) -> HttpResponse:
    template = "military/rosters/preview.html" + ("#preview" if is_htmx(request) else "")
    return render(request, template, {"options": options, "preview": preview})
