from campaign.models import AccountLink, User
from campaign.models.accounts import fold


def site_has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def name_is_taken(name: str) -> bool:
    return User.objects.filter(folded_name=fold(name)).exists()


def usable_link(purpose: AccountLink.Purpose, token: str) -> AccountLink | None:
    return AccountLink.objects.opened_by(token).filter(purpose=purpose).first()
