"""Django's sessions and sign-in, with the two look-ups of every request written out as SQL.

The ORM takes far longer to write them than the database takes to run them, and after each order
in a battle every watcher makes both at once.
"""

from django.contrib.auth import backends
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.models import User


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        sql = "SELECT * FROM django_session WHERE session_key = %s AND expire_date > %s"
        session = next(iter(Session.objects.raw(sql, [self.session_key, timezone.now()])), None)
        if session is None:
            self._session_key = None  # As Django does, so that an unknown key is never adopted.
        return session


class Backend(backends.ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        sql = "SELECT * FROM campaign_user WHERE id = %s"
        user = next(iter(User.objects.raw(sql, [user_id])), None)
        return user if user and self.user_can_authenticate(user) else None
