"""The pages that change a password."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from campaign.accounts import services
from campaign.accounts.forms import NewPasswordForm, PasswordChangeForm
from campaign.accounts.selectors import usable_link
from campaign.accounts.sessions import owner_or_404, session_start, signed_in_user
from campaign.accounts.views import dead_link
from campaign.forms import refusals_shown_on
from campaign.models import AccountLink, User
from campaign.once import acts_once
from campaign.shared_links import TOKEN_COOKIE, SharedLink, redirect_with_token

SAVED = "Your password is saved. Your other devices are signed out."


@never_cache
@sensitive_post_parameters()
def password_change(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = PasswordChangeForm(request.POST or None, request=request, user=user)
    if form.is_valid():
        services.password_set(user=user, password=form.cleaned_data["password"])
        session_start(request, user)
        messages.success(request, SAVED)
        return redirect("campaign-list")
    page = {
        "form": form,
        "title": "Change your password" if user.has_usable_password() else "Set a password",
        "intro": f"You sign in as {user}. Saving signs out your other devices.",
        "submit": "Save the password",
        "cancel_url": reverse("home"),
    }
    return render(request, "form_page.html", page)


@never_cache
@acts_once
def account_reset(request: HttpRequest, user_id: int) -> HttpResponse:
    owner_or_404(request)
    account = get_object_or_404(User, pk=user_id, is_owner=False, is_active=True)
    if request.method == "POST":
        return redirect_with_token(request.path, services.reset_link_create(user=account))
    token = request.COOKIES.get(TOKEN_COOKIE, "")
    link = None
    if usable_link(AccountLink.Purpose.RESET, token):
        link = SharedLink.to(reverse("password-reset", args=[token]), request)
    page = {"account": account, "link": link}
    response = render(request, "campaign/accounts/account_reset.html", page)
    response.delete_cookie(TOKEN_COOKIE, path=request.path)
    return response


@login_not_required
@never_cache
@sensitive_post_parameters()
def password_reset(request: HttpRequest, token: str) -> HttpResponse:
    link = usable_link(AccountLink.Purpose.RESET, token)
    if link is None:
        return dead_link(request, "Ask the site’s owner for a new one.")
    form = NewPasswordForm(request.POST or None, name=str(link.user))
    if form.is_valid():
        with refusals_shown_on(form):
            session_start(request, services.password_reset(token=token, **form.cleaned_data))
            messages.success(request, SAVED)
            return redirect("campaign-list")
    page = {
        "form": form,
        "title": f"A new password for {link.user}",
        "intro": "Saving signs you in here, and out on your other devices.",
        "submit": "Save the password",
    }
    return render(request, "form_page.html", page)
