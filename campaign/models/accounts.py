import hashlib
import secrets
import unicodedata
from datetime import timedelta
from typing import Any, ClassVar, Self, TypeVar

from django.contrib.auth import models as auth
from django.db import models
from django.utils import timezone


def fold(name: str) -> str:
    """What two spellings of a name share, whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))


class User(auth.AbstractUser):
    username = models.CharField("name", max_length=60, unique=True)
    # Stored, because SQLite ignores case only in the letters A to Z.
    folded_name = models.TextField(unique=True, editable=False)
    is_owner = models.BooleanField(default=False)
    may_create_campaigns = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        ordering = ["folded_name"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="site_has_one_owner"
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)

    @property
    def creates_campaigns(self) -> bool:
        return self.is_owner or self.may_create_campaigns


Link = TypeVar("Link", bound="OneTimeLink")


class LinkQuerySet(models.QuerySet[Link]):
    def usable(self) -> Self:
        return self.filter(spent_at=None, expires_at__gt=timezone.now())

    def opened_by(self, token: str) -> Self:
        return self.usable().filter(digest=_digest(token))


class OneTimeLink(models.Model):
    """A secret address that works once. Only its hash is stored, so it is shown only when made."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    spent_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    def issue(self, life: timedelta) -> str:
        """Store the link, and return its token."""
        token = secrets.token_urlsafe(24)
        self.digest = _digest(token)
        self.expires_at = timezone.now() + life
        self.save()
        return token

    def spend(self) -> None:
        self.spent_at = timezone.now()
        self.save(update_fields=["spent_at"])


class AccountLink(OneTimeLink):
    class Purpose(models.TextChoices):
        SET_UP = "set_up", "Create the owner"
        SIGN_IN = "sign_in", "Sign in"
        RESET = "reset", "Choose a new password"

    purpose = models.CharField(max_length=20, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")

    objects = LinkQuerySet["AccountLink"].as_manager()

    def __str__(self) -> str:
        return self.get_purpose_display()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
