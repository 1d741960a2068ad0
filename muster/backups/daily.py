"""The backup that `serve` makes on each day that it runs."""

import logging
import time
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from campaign.models import User
from military.worlds.drafts import abandoned_drafts_clear
from muster.backups.writing import backup_write, backups_folder

DAYS_KEPT = 7
MONTHS_KEPT = 12
SECONDS_BETWEEN_CHECKS = 60 * 60
DAILY = "daily-????-??-??.zip"

logger = logging.getLogger(__name__)


def back_up_daily() -> None:
    while True:
        daily_backup_try(today=timezone.now().date())
        connection.close()
        time.sleep(SECONDS_BETWEEN_CHECKS)


def daily_backup_try(*, today: date) -> None:
    """Make today's backup if it is missing. A failure is reported, and prunes nothing."""
    try:
        if not User.objects.exists():
            return
        abandoned_drafts_clear()
        folder = backups_folder()
        path = folder / f"daily-{today}.zip"
        with FileLock(settings.DATA_FOLDER / "daily.lock"):  # Servers can share the folder.
            if path.exists():
                return
            backup_write(path=path)
            interrupted = folder.glob(f"{DAILY}.*.part")
            for old in {*interrupted, *outdated(folder.glob(DAILY))} - {path}:
                old.unlink()
    except Exception as failure:
        logger.error("The daily backup failed, and will be tried again in an hour: %s", failure)


def outdated(backups: Iterable[Path]) -> set[Path]:
    """Counted in backups, not by age, so that a long break between games costs none of them."""
    newest_first = sorted(backups, reverse=True)
    first_of_month = {path.stem.rpartition("-")[0]: path for path in newest_first}
    return set(newest_first[DAYS_KEPT:]) - set(list(first_of_month.values())[:MONTHS_KEPT])
