"""Odds are reckoned a slice at a time, and the count so far travels with the page.

The cache only saves work: it holds a part-fought run, and lets those in one seat share a count.
"""

from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256

import msgspec
from django.core import signing
from django.core.cache import cache
from msgspec import Struct

from battles.odds.pool import POOL, Slice
from battles.visibility import Seat
from rules.engine.simulation import PausedRun, Tally
from rules.engine.workers import Job

RUNS = 1000  # For a margin of about 3 points.
MOST_SLICES = 150  # A great battle settles for fewer runs,
FEWEST_RUNS = 10  # but never for fewer than these.
FIRST_SLICE_SECONDS = 0.15
SLICE_SECONDS = 0.35
PATIENCE_SECONDS = 2  # How long a request waits for its slice, queue included.
CACHE_SECONDS = 600


class Progress(Struct, frozen=True):
    tally: Tally = Tally()
    slices: int = 0

    @property
    def share(self) -> float:
        runs = self.tally.runs
        return min(1, max(runs / RUNS, min(self.slices / MOST_SLICES, runs / FEWEST_RUNS)))

    @property
    def done(self) -> bool:
        return self.share == 1

    def is_beyond(self, other: "Progress") -> bool:
        return (self.tally.runs, self.slices) > (other.tally.runs, other.slices)


@dataclass(frozen=True)
class Reckoning:
    job: Job
    seat: Seat

    def sign(self, progress: Progress) -> str:
        return self._signer.sign_object(msgspec.to_builtins(progress), compress=True)

    def read(self, signed: str) -> Progress:
        """A count that was altered, or made for another position or seat, starts again."""
        try:
            return msgspec.convert(self._signer.unsign_object(signed), Progress, str_keys=True)
        except (signing.BadSignature, msgspec.ValidationError):
            return Progress()

    def sharpen(self, carried: Progress) -> Progress:
        """Add one slice. Nothing is added if the pool is too busy, or has just lost a worker."""
        progress, paused = self._kept()
        if carried.is_beyond(progress):
            progress, paused = carried, None
        if progress.done:
            return progress
        seconds = SLICE_SECONDS if progress.slices else FIRST_SLICE_SECONDS
        future = POOL.submit(self.job, range(progress.tally.runs, RUNS), seconds, paused)
        if future is None:
            return progress
        try:
            future.result(PATIENCE_SECONDS)
        except TimeoutError:
            future.add_done_callback(partial(self._keep_late, progress))
            return progress
        except (BrokenExecutor, CancelledError):
            return progress
        return self._keep(progress, future)

    def _kept(self) -> tuple[Progress, PausedRun | None]:
        kept: tuple[Progress, PausedRun | None] = cache.get(self._key, (Progress(), None))
        return kept

    def _keep(self, before: Progress, future: Slice) -> Progress:
        tally, paused = future.result()
        progress = Progress(before.tally + tally, before.slices + 1)
        if progress.is_beyond(self._kept()[0]):
            cache.set(self._key, (progress, paused), CACHE_SECONDS)
        return progress

    def _keep_late(self, before: Progress, future: Slice) -> None:
        with suppress(BrokenExecutor, CancelledError):
            self._keep(before, future)

    @cached_property
    def _key(self) -> str:
        # With the seat in it, a count that is already sharp cannot tell a player that the GM's
        # view is the same as theirs, and so that nothing is hidden.
        whose = (self.job, self.seat.referee, sorted(self.seat.owns))
        return f"odds-{sha256(msgspec.json.encode(whose)).hexdigest()}"

    @property
    def _signer(self) -> signing.Signer:
        return signing.Signer(salt=self._key)
