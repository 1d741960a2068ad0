"""How soon many phones hear of an order, from a real server on this computer."""

import asyncio
import re
import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median

from django.db import transaction
from django.urls import reverse

from battles.board.ground import draw_ground
from battles.models import Battle
from battles.play.services import battle_order
from benchmarks.figures import Figure
from benchmarks.server import starting
from benchmarks.stage import joined_battle, new_campaign, session_of
from benchmarks.yardstick import web_time
from campaign.accounts.services import user_create
from campaign.members.services import member_add
from campaign.models import Role
from campaign.viewer import Viewer

TITLE = "Watchers"
SIZES = {"200 watchers": 200, "1,000, near the limit": 1_000}
EVERY = 0.75  # As in static/js/live.js.
ORDERS = 6


def measure(watchers: int) -> Iterator[Figure]:
    gm = new_campaign()
    battle = joined_battle(gm, units=20)
    Battle.objects.filter(pk=battle.pk).update(public=True)
    with transaction.atomic():
        sessions = [_session(gm, number) for number in range(watchers)]
    _allow_open_files(2 * watchers)
    with starting() as server:
        server.wait_until_ready()
        delays = asyncio.run(_follow(gm, battle, server.port, sessions))
    yield Figure("From an order to a watcher", web_time(median(delays)))
    yield Figure("The slowest", web_time(max(delays)), "Within 1 s")


def _allow_open_files(count: int) -> None:
    """The server inherits the allowance."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))


def _session(gm: Viewer, number: int) -> str:
    user = user_create(name=f"Watcher {number}", password=None)
    return session_of(Viewer.of(member_add(actor=gm, user=user, role=Role.SPECTATOR)))


async def _follow(gm: Viewer, battle: Battle, port: int, sessions: list[str]) -> list[float]:
    given_at: dict[int, float] = {}
    delays: list[float] = []
    path = reverse("battle-watch", args=[battle.watch_key])
    ground = draw_ground(battle.rules.scene(battle.state()).board).digest
    first, rng = battle.revision, Random(1)

    async def watch(session: str) -> None:
        await asyncio.sleep(rng.random() * EVERY)
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        headers = f"Host: localhost\r\nGround: {ground}\r\nCookie: sessionid={session}\r\n\r\n"
        revision = 0  # So the first poll stands in for opening the page.
        while revision < first + ORDERS:
            due = time.monotonic() + EVERY
            writer.write(f"GET {path}?revision={revision} HTTP/1.1\r\n{headers}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            if head.startswith(b"HTTP/1.1 200"):
                body = await reader.readexactly(_number(rb"(?i)content-length: (\d+)", head))
                seen, revision = revision, _number(rb'name="revision" value="(\d+)"', body)
                news = range(max(seen, first) + 1, revision + 1)
                delays.extend(time.monotonic() - given_at[each] for each in news)
            await asyncio.sleep(due - time.monotonic())
        writer.close()

    def give_an_order() -> None:
        order = battle.rules.choose(battle.state(), rng)
        given_at[battle.revision + 1] = time.monotonic()
        battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[order])

    async def play() -> None:
        await asyncio.sleep(2)
        for _ in range(ORDERS):
            await asyncio.sleep(2.5)
            await asyncio.to_thread(give_an_order)

    await asyncio.wait_for(asyncio.gather(play(), *map(watch, sessions)), timeout=180)
    return delays


def _number(pattern: bytes, text: bytes) -> int:
    return int(re.findall(pattern, text)[0])
