"""What the worker of `serve` does before it answers its first request."""

import gc
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from threading import Thread
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connection

from campaign.accounts.selectors import site_has_owner
from campaign.accounts.services import set_up_link_create
from muster.backups.daily import back_up_daily
from muster.serving.greeting import greeting
from muster.serving.lock import site_served
from muster.serving.upgrade import database_upgrade
from muster.wsgi import application

_held_until_exit = ExitStack()


def site_open(port: int, lan_hosts: Sequence[str]) -> WSGIApplication:
    _held_until_exit.enter_context(site_served())
    if backup := database_upgrade():
        print(f"The database was upgraded. The old one is kept as {backup}", flush=True)
    gc.collect()  # Migrations leave much behind, which the freeze below would keep for ever.
    set_up_path = "" if site_has_owner() else set_up_link_create()
    connection.close()  # Requests are answered by other threads, which have their own.
    if lan_hosts:
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *lan_hosts]
        settings.LAN_ORIGIN = f"http://{lan_hosts[0]}:{port}"
    import_module(settings.ROOT_URLCONF)
    gc.freeze()  # What is loaded now lives for ever, so the collector need never pause to check it.
    words = greeting(port=port, lan_hosts=lan_hosts, set_up_path=set_up_path)
    Thread(target=_print_when_listening, args=(port, words), daemon=True).start()
    Thread(target=back_up_daily, daemon=True).start()
    return application


def _print_when_listening(port: int, words: str) -> None:
    while True:
        with socket.socket() as caller:
            if caller.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.02)
    print(words, flush=True)
