"""Tells why something failed. It loads nothing of Django, which may be what failed."""

import errno
import sqlite3

from rules.refusal import Refusal

# The second is for a site that is not yet open, when SQLite cannot make its index file.
SQLITE_DISK_FULL = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE}
POSTGRESQL_DISK_FULL = "53100"
DISK_IS_FULL = "The disk is full. Free some space, and try again. What Muster had saved is safe."


def reason_for(failure: Exception) -> str:
    """One line for the terminal."""
    if is_full_disk(failure) and not isinstance(failure, Refusal):
        return DISK_IS_FULL
    return " ".join(str(failure).split()) or type(failure).__name__


def is_full_disk(error: BaseException | None) -> bool:
    """Django wraps the database's error, and the rollback that follows may fail in its turn."""
    return error is not None and (
        getattr(error, "sqlite_errorcode", None) in SQLITE_DISK_FULL
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) in {errno.ENOSPC, errno.EDQUOT}
        or is_full_disk(error.__cause__ or error.__context__)
    )
