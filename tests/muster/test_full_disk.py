import errno
import sqlite3
from contextlib import contextmanager

import pytest
from django.db import connection
from django.urls import reverse

from campaign.factions.services import faction_create
from muster import cli
from muster.archive.writing import archive_of
from muster.failures import is_full_disk
from muster.full_disk import server_error
from muster.verifying.site import site_faults
from tests.factories import CampaignFactory, DesignFactory, seat


@contextmanager
def disk_full():
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        (most,) = cursor.execute("PRAGMA max_page_count").fetchone()
        cursor.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the present size.
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA max_page_count = {most}")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite can feign a full disk.")
def test_a_full_disk_says_so_and_does_no_damage(transactional_db, client):
    gm = seat(CampaignFactory())
    faction, design = faction_create(actor=gm, name="North"), DesignFactory(campaign=gm.campaign)
    form = {"faction": faction.pk, "design": design.pk, "count": 50, "once": "token"}
    path, before = reverse("unit-recruit", args=[gm.campaign.pk]), archive_of(gm)
    client.force_login(gm.user, "campaign.accounts.backends.Backend")
    client.raise_request_exception = False

    with disk_full():
        reply = client.post(path, form)
        assert client.get(gm.campaign.get_absolute_url()).status_code == 200
    assert reply.status_code == 507
    assert "The disk is full" in reply.text
    assert archive_of(gm) == before

    client.post(path, form)
    assert faction.units.count() == 50
    assert site_faults() == []


def test_a_command_says_that_the_disk_is_full(monkeypatch):
    def fail(arguments):
        error = sqlite3.OperationalError("disk I/O error")  # As when a site is opened on one.
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
        raise error

    monkeypatch.setattr(cli, "execute_from_command_line", fail)
    monkeypatch.setattr("sys.argv", ["muster", "verify"])
    with pytest.raises(SystemExit, match="The disk is full"):
        cli.main()


def test_other_failures_are_not_blamed_on_the_disk(rf):
    assert is_full_disk(OSError(errno.ENOSPC, "No space left on device"))
    assert not is_full_disk(OSError(errno.EACCES, "Permission denied"))
    assert server_error(rf.get("/")).status_code == 500
