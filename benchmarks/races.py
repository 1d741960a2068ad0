"""Twenty clients send the same thing to a real server at once. It must happen once."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from itertools import islice
from threading import Barrier

from django.db import connection

from benchmarks import actions
from benchmarks.posts import Post, snapshot
from benchmarks.server import starting
from benchmarks.stage import Figures
from muster.verifying.site import site_faults

CLIENTS = 20
HEATS = 5


def run() -> Figures:
    # Whether all send one copy of the form. Where each has its own, only the service can stop them.
    races = [
        ("an order", actions.orders(), False),
        ("an advance", actions.advances(), False),
        ("a purchase, with money for one", actions.purchases(affordable=1), False),
        ("a purchase, on one form", actions.purchases(affordable=CLIENTS), True),
        ("an aftermath", actions.aftermaths(), False),
    ]
    with starting() as server:
        server.wait_until_ready()
        for name, forms, one_copy in races:
            for form in islice(forms, HEATS):
                posts = [Post.of(*form) for _ in range(CLIENTS)]
                done_once = posts[0].rehearse()
                statuses = _race(posts[:1] * CLIENTS if one_copy else posts, server.port)
                assert statuses <= {HTTPStatus.OK, HTTPStatus.FOUND}, f"{name} got {statuses}."
                assert snapshot() == done_once, f"{name} did not happen exactly once."
            yield f"{CLIENTS} clients race {name}, {HEATS} times", "once each"
    faults = site_faults()
    assert not faults, faults
    yield f"Faults after the races, on {connection.display_name}", str(len(faults))


def _race(posts: Sequence[Post], port: int) -> set[int]:
    start = Barrier(len(posts))

    def send(post: Post) -> int:
        start.wait()
        return post.send(port)

    with ThreadPoolExecutor(len(posts)) as clients:
        return set(clients.map(send, posts))
