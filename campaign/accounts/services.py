from datetime import timedelta
from itertools import chain, count

from axes.utils import reset as lift_lock_out
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from campaign.accounts.selectors import name_is_taken, site_has_owner
from campaign.models import AccountLink, User
from rules.refusal import Refusal

SET_UP_LINK_LIFE = timedelta(days=1)
SIGN_IN_LINK_LIFE = timedelta(days=7)
RESET_LINK_LIFE = timedelta(days=1)


def user_create(*, name: str, password: str | None) -> User:
    """With no password, the only way in is a sign-in link."""
    try:
        with transaction.atomic():
            return User.objects.create_user(name, password=password)
    except IntegrityError:
        raise Refusal(f"Someone here is already called {name}. Choose another name.") from None


@transaction.atomic
def sample_user_create(*, name: str) -> User:
    """Always a new account, numbered if need be, so that its link never opens a real person's."""
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return user_create(name=next(one for one in names if not name_is_taken(one)), password=None)


def sign_in_link_create(*, user: User) -> str:
    """The path of a link that signs the user in once."""
    token = AccountLink(purpose=AccountLink.Purpose.SIGN_IN, user=user).issue(SIGN_IN_LINK_LIFE)
    return reverse("sign-in-link", args=[token])


@transaction.atomic
def sign_in_link_spend(*, token: str) -> User:
    user = _spend(AccountLink.Purpose.SIGN_IN, token).user
    assert user is not None  # Only a set-up link has none.
    return user


def set_up_link_create() -> str:
    """The path of a link that creates the site's owner."""
    token = AccountLink(purpose=AccountLink.Purpose.SET_UP).issue(SET_UP_LINK_LIFE)
    return reverse("set-up", args=[token])


@transaction.atomic
def owner_create(*, token: str, name: str, password: str) -> User:
    _spend(AccountLink.Purpose.SET_UP, token)
    if site_has_owner():
        raise Refusal("This site already has an owner.")
    owner = user_create(name=name, password=password)
    owner.is_owner = True
    owner.save()
    return owner


def user_permit(*, actor: User, user: User, may_create_campaigns: bool) -> None:
    if not actor.is_owner:
        raise Refusal("Only the site's owner chooses who may create campaigns.")
    user.may_create_campaigns = may_create_campaigns
    user.save(update_fields=["may_create_campaigns"])


@transaction.atomic
def password_set(*, user: User, password: str) -> None:
    """Shut every other way in. A session is tied to the password, so each of those ends too."""
    user.set_password(password)
    user.save(update_fields=["password"])
    AccountLink.objects.usable().filter(user=user).update(spent_at=timezone.now())
    lift_lock_out(username=user.folded_name)


@transaction.atomic
def reset_link_create(*, user: User) -> str:
    """The token of a link that lets the user choose a new password. It replaces any other."""
    if not user.is_active:
        raise Refusal(f"{user} is only a name in an imported history, and cannot sign in.")
    purpose = AccountLink.Purpose.RESET
    AccountLink.objects.usable().filter(user=user, purpose=purpose).update(spent_at=timezone.now())
    return AccountLink(purpose=purpose, user=user).issue(RESET_LINK_LIFE)


@transaction.atomic
def password_reset(*, token: str, password: str) -> User:
    user = _spend(AccountLink.Purpose.RESET, token).user
    assert user is not None  # Only a set-up link has none.
    password_set(user=user, password=password)
    return user


def _spend(purpose: AccountLink.Purpose, token: str) -> AccountLink:
    link = AccountLink.objects.opened_by(token).filter(purpose=purpose).select_for_update().first()
    if link is None:
        raise Refusal("This link has been used or has expired.")
    link.spend()
    return link
