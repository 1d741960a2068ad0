"""The two processes of `serve`. Only the worker loads Muster, so that it is in memory once."""

import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from threading import Thread
from wsgiref.types import WSGIApplication

import django
from granian import Granian, log
from granian.constants import Interfaces

from muster.failures import reason_for

# Python runs one thread at a time. These let pages be read while a write waits for the disk.
THREADS = 8
MOST_CONNECTIONS = 1024  # Any more wait for one to close.
SECONDS_TO_FINISH = 2  # What open connections are given after Ctrl-C.

Failure = tuple[str, str]  # The reason, and its traceback.


def serve(*, address: str, port: int, lan_hosts: Sequence[str]) -> None:
    """Answer requests until interrupted. If the worker cannot start, its reason is raised here."""
    server = Granian(
        "muster",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=THREADS,
        backpressure=MOST_CONNECTIONS,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=log.LogLevels.error,
    )
    log.logger.setLevel("CRITICAL")  # In this process only, which reports a dead worker itself.
    if sys.platform != "win32":
        # granian takes a closed terminal as a wish to reload, and would run on unseen.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    failures, worker_end = multiprocessing.Pipe(duplex=False)
    start = partial(_start_worker, port, lan_hosts, worker_end.send)
    try:
        server.serve(target_loader=start, wrap_loader=False)
    except SystemExit:
        reason, trace = failures.recv() if failures.poll() else ("Muster stopped unexpectedly.", "")
        failure = RuntimeError(reason)
        failure.add_note(trace)
        raise failure from None


def _start_worker(
    port: int, lan_hosts: Sequence[str], report: Callable[[Failure], None]
) -> WSGIApplication:
    # Until granian takes the signals over, the parent hears Ctrl-C and passes it on as SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    Thread(target=_stop_with_parent, daemon=True).start()
    try:
        django.setup(set_prefix=False)
        site: WSGIApplication = import_module("muster.serving.site").site_open(port, lan_hosts)
    except Exception as failure:
        # Cut short, because nobody empties the pipe until this process has gone.
        report((reason_for(failure)[:1000], traceback.format_exc()[-3000:]))
        sys.exit(1)
    return site


def _stop_with_parent() -> None:
    """If `serve` is killed outright, its worker must not keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(SECONDS_TO_FINISH)
        os._exit(1)  # A browser is holding an idle connection open.
