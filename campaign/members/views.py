from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.access import gm_view, member_view
from campaign.accounts.forms import NewAccountForm
from campaign.accounts.sessions import session_start
from campaign.accounts.views import dead_link
from campaign.forms import refusals_shown_on
from campaign.members import services
from campaign.members.forms import InvitationForm, PartingForm, SeatForm
from campaign.members.selectors import why_must_stay, why_not_needed
from campaign.models import Invitation, User
from campaign.once import acts_once
from campaign.shared_links import TOKEN_COOKIE, SharedLink, redirect_with_token
from campaign.viewer import Viewer


@gm_view
def member_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    initial = {"faction": request.GET.get("faction")}
    form = InvitationForm(request.POST or None, viewer=viewer, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            invitation, token = services.invitation_create(actor=viewer, **form.cleaned_data)
            path = reverse("invitation-detail", args=[campaign.pk, invitation.pk])
            return redirect_with_token(path, token)
    members = campaign.members.select_related("user").prefetch_related("factions")
    page = {
        "form": form,
        "members": members.order_by("role", "user"),
        "invitations": Invitation.objects.usable()
        .filter(campaign=campaign)
        .select_related("faction"),
    }
    return render(request, "campaign/members/member_list.html", page)


@gm_view
def member_edit(request: HttpRequest, viewer: Viewer, member_id: int) -> HttpResponse:
    member = get_object_or_404(viewer.campaign.members, pk=member_id)
    initial = {"role": member.role, "factions": member.factions.all()}
    form = SeatForm(request.POST or None, viewer=viewer, initial=initial)
    players = reverse("member-list", args=[viewer.campaign.pk])
    if form.is_valid():
        with refusals_shown_on(form):
            services.member_assign(actor=viewer, member=member, **form.cleaned_data)
            messages.success(request, f"The seat of {member.user} is saved.")
            return redirect(viewer.campaign if member.user == viewer.user else players)
    page = {
        "form": form,
        "title": f"Seat of {member.user}",
        "submit": "Save",
        "cancel_url": players,
    }
    return render(request, "form_page.html", page)


@gm_view
def member_remove(request: HttpRequest, viewer: Viewer, member_id: int) -> HttpResponse:
    member = get_object_or_404(viewer.campaign.members.exclude(user=viewer.user), pk=member_id)
    form = PartingForm(request.POST or None)
    players = reverse("member-list", args=[viewer.campaign.pk])
    if form.is_valid():
        with refusals_shown_on(form):
            services.member_remove(actor=viewer, member=member, **form.cleaned_data)
            messages.success(request, f"{member.user} is no longer in the campaign.")
            return redirect(players)
    page = {
        "form": form,
        "title": f"Remove {member.user}?",
        "intro": "They lose access at once. Their factions stay, and so does their name in the "
        "history. You can invite them again.",
        "submit": "Remove",
        "cancel_url": players,
    }
    return render(request, "form_page.html", page)


@member_view
def campaign_leave(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    member = viewer.campaign.members.filter(user=viewer.user).first()  # None in an imagined seat.
    form = PartingForm(request.POST or None)
    if member and form.is_valid():
        services.member_remove(actor=viewer, member=member, **form.cleaned_data)
        messages.success(request, f"You have left {viewer.campaign}.")
        return redirect("campaign-list")
    page = {"form": form, "must_stay": member and why_must_stay(member)}
    return render(request, "campaign/members/leave.html", page)


@never_cache
@gm_view
def invitation_detail(request: HttpRequest, viewer: Viewer, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(viewer.campaign.invitations, pk=invitation_id)
    token = request.COOKIES.get(TOKEN_COOKIE, "")
    link = None
    if invitation in Invitation.objects.opened_by(token):
        link = SharedLink.to(reverse("invitation-accept", args=[token]), request)
    page = {"invitation": invitation, "link": link}
    response = render(request, "campaign/members/invitation_detail.html", page)
    response.delete_cookie(TOKEN_COOKIE, path=request.path)
    return response


@gm_view
@require_POST
def invitation_revoke(request: HttpRequest, viewer: Viewer, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(viewer.campaign.invitations, pk=invitation_id)
    services.invitation_revoke(actor=viewer, invitation=invitation)
    messages.success(request, "The invitation is revoked. Its link no longer works.")
    return redirect("member-list", viewer.campaign.pk)


@login_not_required
@never_cache
@sensitive_post_parameters()
@acts_once
def invitation_accept(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.opened_by(token).first()
    if invitation is None:
        return dead_link(request, "If you have not joined yet, ask your GM for a new invitation.")
    user = request.user if isinstance(request.user, User) else None
    data = request.POST if request.method == "POST" else None
    form = Form(data) if user else NewAccountForm(data)
    if form.is_valid():
        with refusals_shown_on(form):
            if user:
                services.invitation_accept(invitation=invitation, user=user)
            else:
                member = services.invitation_accept_as_newcomer(
                    invitation=invitation, **form.cleaned_data
                )
                session_start(request, member.user)
            return redirect(invitation.campaign)
    seat = invitation.campaign.members.filter(user=user).first() if user else None
    page = {
        "form": form,
        "invitation": invitation,
        "not_needed": seat and why_not_needed(invitation, seat),
    }
    return render(request, "campaign/members/invitation_accept.html", page)
