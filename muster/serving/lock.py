from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from filelock import FileLock, Timeout

from rules.refusal import Refusal


@contextmanager
def site_held(advice: str) -> Iterator[None]:
    """Keep out any other `serve` or `restore`. The system lets go if this process dies."""
    try:
        held = FileLock(settings.DATA_FOLDER / "in-use.lock").acquire(blocking=False)
    except Timeout:
        raise Refusal(f"Muster is already running on {settings.DATA_FOLDER}. {advice}") from None
    with held:
        yield
