"""The server's one pool of bot processes, started when odds are first asked for."""

from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.util import Finalize
from threading import BoundedSemaphore, Lock

from rules.engine.simulation import PausedRun, Tally
from rules.engine.workers import Job, cores, new_pool

Slice = Future[tuple[Tally, PausedRun | None]]


class Pool:
    """Takes few slices at a time, because a server thread waits for each one."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._lock = Lock()
        self._executor: ProcessPoolExecutor | None = None
        # First slices have places of their own, so that no page is kept from its first figure.
        self._first_places = BoundedSemaphore(2)
        self._later_places = BoundedSemaphore(workers)

    def submit(
        self, job: Job, runs: range, seconds: float, paused: PausedRun | None
    ) -> Slice | None:
        """Start a slice, or return None if there is no room for it now."""
        places = self._later_places if runs.start or paused else self._first_places
        if not places.acquire(blocking=False):
            return None
        try:
            with self._lock:
                try:
                    future = self._started().submit(job.fight, runs, seconds, paused)
                except BrokenExecutor:  # A worker died, and took its pool with it.
                    self.stop()
                    future = self._started().submit(job.fight, runs, seconds, paused)
        except BaseException:
            places.release()
            raise
        future.add_done_callback(lambda _: places.release())
        return future

    def stop(self) -> None:
        if executor := self._executor:
            self._executor = None
            executor.shutdown(cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            self._executor = new_pool(self._workers, background=True)
            # The server's process is itself a child, and such a one waits for its own children
            # before any `atexit` runs. The priority puts this before the closing of the queues.
            Finalize(self, self.stop, exitpriority=100)
        return self._executor


POOL = Pool(workers=2 if cores() > 2 else 1)
