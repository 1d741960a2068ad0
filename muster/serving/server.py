import gc
import multiprocessing
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from threading import Thread

from django.conf import settings
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

# Python runs one thread at a time. These let pages be read while a write waits for the disk.
THREADS = 8
SECONDS_TO_FINISH = 2  # What open connections are given after Ctrl-C.


def serve(*, address: str, port: int, lan_hosts: Sequence[str], greeting: str) -> None:
    """Answer requests until interrupted."""
    server = Granian(
        "muster",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=THREADS,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
    )
    if sys.platform != "win32":
        # granian takes a closed terminal as a wish to reload, and would run on unseen.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    server.serve(target_loader=partial(_start_worker, port, lan_hosts, greeting), wrap_loader=False)


def _start_worker(port: int, lan_hosts: Sequence[str], greeting: str) -> Callable[..., object]:
    # On Windows and macOS the worker is a fresh process, so the settings are completed here.
    if lan_hosts:
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *lan_hosts]
        settings.LAN_ORIGIN = f"http://{lan_hosts[0]}:{port}"
    application: Callable[..., object] = import_module("muster.wsgi").application
    import_module(settings.ROOT_URLCONF)
    gc.freeze()  # What is loaded now lives for ever, so the collector need never pause to check it.
    Thread(target=_greet_when_listening, args=(port, greeting), daemon=True).start()
    Thread(target=_stop_with_parent, daemon=True).start()
    daily = import_module("muster.backups.daily")  # It needs the models, which are loaded by now.
    Thread(target=daily.back_up_daily, daemon=True).start()
    return application


def _greet_when_listening(port: int, greeting: str) -> None:
    while True:
        with socket.socket() as caller:
            if caller.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.02)
    print(greeting, flush=True)


def _stop_with_parent() -> None:
    """If `serve` is killed outright, its worker must not keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(SECONDS_TO_FINISH)
        os._exit(1)  # A browser is holding an idle connection open.
