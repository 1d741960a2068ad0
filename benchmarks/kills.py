"""Kills a real server in the middle of an action, which must be wholly there or wholly absent."""

import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import cycle, islice
from random import Random

from django.db import connection

from benchmarks import actions
from benchmarks.posts import Post, snapshot
from benchmarks.server import Server, starting
from benchmarks.stage import Figures
from muster.database import others_are_connected
from muster.verifying.site import site_faults

KILLS = int(os.environ.get("KILLS", "100"))
ABSENT, UNCONFIRMED, CONFIRMED = "wholly absent", "wholly there, unconfirmed", "confirmed, and kept"


@dataclass
class Target:
    name: str
    forms: actions.Forms
    seconds: float = 0.1  # From sending to killing. It homes in on the moment of the commit.
    outcomes: Counter[str] = field(default_factory=Counter)


def run() -> Figures:
    targets = [
        Target("advances", actions.advances()),
        Target("orders", actions.orders()),
        Target("imports", actions.imports()),
        Target("aftermaths", actions.aftermaths()),
    ]
    rng = Random(1)
    for target in islice(cycle(targets), KILLS):
        outcome = _interrupt(target, after=target.seconds * rng.uniform(0.8, 1.2))
        target.outcomes[outcome] += 1
        target.seconds *= 1 + (0.6 if outcome == ABSENT else -0.5) / target.outcomes.total() ** 0.5
    for target in targets:
        for outcome in (ABSENT, UNCONFIRMED, CONFIRMED):
            yield f"Killed during {target.name}: {outcome}", str(target.outcomes[outcome])
    faults = site_faults()
    assert not faults, faults
    yield f"Faults after {KILLS} kills, on {connection.display_name}", str(len(faults))


def _interrupt(target: Target, *, after: float) -> str:
    with starting() as server:
        post = Post.of(*next(target.forms))
        before, done = snapshot(), post.rehearse()
        server.wait_until_ready()
        connection.close()  # So that whoever opens the database next has to recover it.
        confirmed = _send_and_kill(post, server, after)
    while others_are_connected():  # PostgreSQL outlives the server, and may be in mid-commit.
        time.sleep(0.01)
    found = snapshot()
    if found == done:
        return CONFIRMED if confirmed else UNCONFIRMED
    assert found == before, f"One of the {target.name} was left half done."
    assert not confirmed, f"One of the {target.name} was confirmed, and then lost."
    return ABSENT


def _send_and_kill(post: Post, server: Server, seconds: float) -> bool:
    """Whether the reply came first. If it does, the kill follows at once."""
    with ThreadPoolExecutor(1) as client:
        reply = client.submit(post.send, server.port)
        wait([reply], timeout=seconds)
        server.kill()
    try:
        status = reply.result()
    except ConnectionError:
        return False
    assert status == HTTPStatus.FOUND, f"{post.path} got {status}."
    return True
