from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.accounts.forms import NewAccountForm, SignInForm
from campaign.accounts.selectors import site_has_owner, usable_link
from campaign.accounts.services import owner_create, sign_in_link_spend, user_permit
from campaign.accounts.sessions import owner_or_404, session_start
from campaign.forms import refusals_shown_on
from campaign.models import AccountLink, User
from campaign.once import acts_once
from rules.refusal import Refusal

sign_in = LoginView.as_view(
    form_class=SignInForm,
    template_name="campaign/accounts/sign_in.html",
    redirect_authenticated_user=True,
    extra_context={"site_has_owner": site_has_owner},
)


@login_not_required
@never_cache
@sensitive_post_parameters()
@acts_once
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if site_has_owner() or not usable_link(AccountLink.Purpose.SET_UP, token):
        return dead_link(request, "Until Muster has an owner, it prints a new link at each start.")
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        with refusals_shown_on(form):
            session_start(request, owner_create(token=token, **form.cleaned_data))
            return redirect("home")
    page = {
        "form": form,
        "title": "Welcome to Muster",
        "intro": "Create the owner's account. Everyone else joins by your invitation.",
        "submit": "Create my account",
    }
    return render(request, "form_page.html", page)


@login_not_required
@never_cache
def sign_in_link(request: HttpRequest, token: str) -> HttpResponse:
    advice = "Ask whoever gave it to you for a new one."
    if request.method == "POST":
        try:
            session_start(request, sign_in_link_spend(token=token))
        except Refusal:
            return dead_link(request, advice)
        return redirect("home")
    if link := usable_link(AccountLink.Purpose.SIGN_IN, token):
        return render(request, "campaign/accounts/sign_in_link.html", {"link": link})
    return dead_link(request, advice)


def dead_link(request: HttpRequest, advice: str) -> HttpResponse:
    return render(request, "campaign/accounts/dead_link.html", {"advice": advice}, status=404)


def account_list(request: HttpRequest) -> HttpResponse:
    owner_or_404(request)
    accounts = User.objects.filter(is_active=True).annotate(campaigns=Count("memberships"))
    accounts = accounts.order_by("folded_name")
    return render(request, "campaign/accounts/account_list.html", {"accounts": accounts})


@require_POST
def account_permit(request: HttpRequest, user_id: int) -> HttpResponse:
    owner = owner_or_404(request)
    user = get_object_or_404(User, pk=user_id, is_owner=False, is_active=True)
    may = request.POST.get("may_create_campaigns") == "yes"
    user_permit(actor=owner, user=user, may_create_campaigns=may)
    messages.success(request, f"{user} may {'now' if may else 'no longer'} create campaigns.")
    return redirect("account-list")
