"""Sending a form to a real server, and telling what it did to the database."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection

from django.conf import settings
from django.db import transaction
from django.db.models import Sum
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from battles.models import Battle
from campaign.models import Campaign, LedgerEntry
from muster.archive.tables import TABLES
from units.models import Unit

Snapshot = dict[str, object]


@dataclass(frozen=True)
class Post:
    client: Client  # Signed in as the sender.
    path: str
    body: bytes

    @classmethod
    def of(cls, client: Client, path: str, form: Mapping[str, object]) -> "Post":
        """Each has a token of its own, as each copy of a page does."""
        return cls(client, path, encode_multipart(BOUNDARY, {**form, "once": secrets.token_hex()}))

    def send(self, port: int) -> int:
        """Returns the reply's status."""
        session = self.client.cookies[settings.SESSION_COOKIE_NAME].value
        csrf = secrets.token_hex(16)
        headers = {
            "Content-Type": MULTIPART_CONTENT,
            "Cookie": f"sessionid={session}; csrftoken={csrf}",
            "X-CSRFToken": csrf,
        }
        line = HTTPConnection("127.0.0.1", port, timeout=60)
        try:
            line.request("POST", self.path, self.body, headers)
            return line.getresponse().status
        finally:
            line.close()

    def rehearse(self) -> Snapshot:
        """How things would stand after doing it exactly once, undisturbed. Nothing is kept."""
        before = snapshot()
        with transaction.atomic():
            self.client.generic("POST", self.path, self.body, MULTIPART_CONTENT)
            after = snapshot()
            transaction.set_rollback(True)
        assert after != before, f"{self.path} did nothing."
        return after


def snapshot() -> Snapshot:
    """How many rows each table has, and the values that are changed in place."""
    units = Unit.objects.values_list("status", "wounds", "arrears", "in_battle")
    battles = Battle.objects.values_list("status", "revision", "length", "current")
    return {table.label: table.model._base_manager.count() for table in TABLES} | {
        "days": list(Campaign.objects.order_by("pk").values_list("today")),
        "money": LedgerEntry.objects.aggregate(Sum("amount")),
        "units": list(units.order_by("pk")),
        "battles": list(battles.order_by("pk")),
    }
