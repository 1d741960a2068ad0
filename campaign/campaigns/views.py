from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import gm_view
from campaign.accounts.sessions import founder_or_403, signed_in_user
from campaign.campaigns import services
from campaign.campaigns.forms import CampaignSettingsForm, DeleteCampaignForm, NewCampaignForm
from campaign.forms import refusals_shown_on
from campaign.once import acts_once
from campaign.viewer import Viewer
from rules.calendar_presets import CALENDARS


def home(request: HttpRequest) -> HttpResponse:
    """Go straight to the one thing that there is to do, if there is only one."""
    user = signed_in_user(request)
    seats = user.memberships.select_related("campaign")[:2]
    if len(seats) == 1:
        return redirect(seats[0].campaign)
    if not seats and user.creates_campaigns:
        return redirect("campaign-create")
    return redirect("campaign-list")


def campaign_list(request: HttpRequest) -> HttpResponse:
    seats = (
        signed_in_user(request)
        .memberships.select_related("campaign")
        .prefetch_related("factions")
        .order_by("campaign")
    )
    return render(request, "campaign/campaigns/campaign_list.html", {"seats": seats})


@acts_once
def campaign_create(request: HttpRequest) -> HttpResponse:
    user = founder_or_403(request)
    form = NewCampaignForm(request.POST or None, request.GET)
    if form.is_valid():
        given = form.cleaned_data
        with refusals_shown_on(form):
            gm = services.campaign_create(
                creator=user,
                name=given["name"],
                system_key=given["system_key"],
                calendar=CALENDARS[given["calendar"]].calendar,
                start_day=given["start_day"],
                currency=given["currency"],
                house_rules=form.house_rules,
                starter_designs=given["starter_designs"],
            )
            return redirect(gm.campaign)
    page = {
        "form": form,
        "title": "New campaign",
        "intro": "Only the rule system and the start date are fixed once it begins.",
        "submit": "Create the campaign",
    }
    return render(request, "campaign/campaigns/campaign_create.html", page)


@gm_view
def campaign_settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = CampaignSettingsForm(request.POST or None, request.GET, viewer.campaign)
    if form.is_valid():
        with refusals_shown_on(form):
            services.campaign_update(
                actor=viewer,
                name=form.cleaned_data["name"],
                currency=form.cleaned_data["currency"],
                house_rules=form.house_rules,
                players_manage=form.cleaned_data["players_manage"],
            )
            messages.success(request, "The settings are saved.")
            return redirect("campaign-settings", viewer.campaign.pk)
    return render(request, "campaign/campaigns/campaign_settings.html", {"form": form})


@gm_view
def campaign_delete(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = DeleteCampaignForm(request.POST or None)
    if form.is_valid():
        services.campaign_delete(actor=viewer)
        messages.success(request, f"{viewer.campaign} is deleted.")
        return redirect("campaign-list")
    page = {
        "form": form,
        "title": f"Delete {viewer.campaign}?",
        "submit": "Delete it for everyone",
        "cancel_url": reverse("campaign-settings", args=[viewer.campaign.pk]),
    }
    return render(request, "campaign/campaigns/campaign_delete.html", page)
