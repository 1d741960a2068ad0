"""Keeps apart the commands that must not share a site."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections
from filelock import FileLock, Timeout

from rules.refusal import Refusal

UPGRADE_LOCK = int.from_bytes(b"muster")  # PostgreSQL names its advisory locks by number.


@contextmanager
def site_held(advice: str) -> Iterator[None]:
    """Keep out anyone else who would hold it. The system lets go if this process dies."""
    try:
        held = FileLock(settings.DATA_FOLDER / "in-use.lock").acquire(blocking=False)
    except Timeout:
        raise Refusal(f"Muster is already running on {settings.DATA_FOLDER}. {advice}") from None
    with held:
        yield


@contextmanager
def site_served() -> Iterator[None]:
    """One server has a SQLite file to itself. Several can share PostgreSQL."""
    if connection.vendor == "postgresql":
        # `restore` refuses while anything is connected, so even an idle server stays connected.
        with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as presence:
            presence.ensure_connection()
            yield
    else:
        with site_held("Stop that one first, or set MUSTER_DATA to another folder."):
            yield


@contextmanager
def turn_to_upgrade() -> Iterator[None]:
    """Servers that start together on PostgreSQL wait here, so that only the first migrates."""
    if connection.vendor != "postgresql":
        yield
        return
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        holder.cursor().execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
        yield
