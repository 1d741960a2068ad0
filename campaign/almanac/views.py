from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.almanac import services
from campaign.almanac.editor import BLANK, Editor
from campaign.almanac.forms import EventForm
from campaign.almanac.month import month_grids
from campaign.day_field import FURTHEST_YEAR
from campaign.forms import refusals_shown_on
from campaign.models import Campaign
from campaign.viewer import Viewer
from campaign.visibility import visible_events
from rules.calendar import Date
from rules.calendar_presets import CALENDARS
from rules.refusal import Refusal


def calendar_url(campaign: Campaign, day: int) -> str:
    return reverse("calendar", args=[campaign.pk], query={"day": day})


def asked_day(request: HttpRequest, campaign: Campaign, default: int) -> int:
    """The day number that `?day=` names."""
    try:
        day = int(request.GET.get("day", default))
    except ValueError:
        raise Http404 from None
    calendar = campaign.calendar
    if (
        not calendar.add_years(campaign.today, -FURTHEST_YEAR)
        < day
        < calendar.add_years(campaign.today, FURTHEST_YEAR)
    ):
        raise Http404
    return day


@gm_view
def event_edit(request: HttpRequest, viewer: Viewer, event_id: int | None = None) -> HttpResponse:
    campaign = viewer.campaign
    event = None if event_id is None else get_object_or_404(visible_events(viewer), pk=event_id)
    day = event.day if event else asked_day(request, campaign, campaign.today + 1)
    initial: dict[str, object] = {"day": day}
    if event:
        initial |= {"text": event.text, "known_to": event.faction_id or event.audience}
    form = EventForm(request.POST or None, viewer=viewer, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            event = services.event_save(actor=viewer, event=event, **form.cleaned_data)
            return redirect(calendar_url(campaign, event.day))
    context = {
        "form": form,
        "title": "Change an event" if event else "Schedule an event",
        "submit": "Save",
        "cancel_url": calendar_url(campaign, day),
    }
    return render(request, "form_page.html", context)


@gm_view
@require_POST
def event_delete(request: HttpRequest, viewer: Viewer, event_id: int) -> HttpResponse:
    event = get_object_or_404(visible_events(viewer), pk=event_id)
    services.event_delete(actor=viewer, event=event)
    messages.success(request, f"Deleted “{event}”.")
    return redirect(calendar_url(viewer.campaign, event.day))


@gm_view
def calendar_edit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Only the Save button changes anything. Any other POST gets a fresh preview."""
    campaign = viewer.campaign
    if request.method == "POST":
        editor = Editor.posted(campaign, request.POST)
    else:
        editor = _fresh_editor(campaign, request.GET.get("from"))
    context: dict[str, object] = {"editor": editor, "form": editor.form, "presets": CALENDARS}
    try:
        preview = editor.preview()
        if "save" in request.POST:
            typed = editor.form.cleaned_data
            services.calendar_change(
                actor=viewer,
                calendar=editor.calendar(),
                today=typed["today"],
                reason=typed["reason"],
            )
            messages.success(request, "The calendar has been changed.")
            return redirect("calendar", campaign.pk)
    except Refusal as refusal:
        context["fault"] = str(refusal)
    else:
        first = preview.calendar.month_start(campaign.today)
        context |= {"preview": preview, "grids": month_grids(preview.calendar, first, {})}
    return render(request, "campaign/almanac/editor.html", context)


def _fresh_editor(campaign: Campaign, start: str | None) -> Editor:
    if not start:
        return Editor.showing(campaign, campaign.calendar, campaign.today)
    if start == "nothing":
        return Editor.showing(campaign, BLANK, BLANK.day(Date(1, 0, 1)))
    if preset := CALENDARS.get(start):
        return Editor.showing(
            campaign, preset.calendar, preset.calendar.day(Date(preset.year, 0, 1))
        )
    raise Http404
