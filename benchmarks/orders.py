"""How long a person waits on the battle page."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from battles.models import Battle
from benchmarks.figures import Figure, median_seconds, seconds
from benchmarks.stage import client_of, headers_of_page, joined_battle, new_campaign, opened
from benchmarks.yardstick import web_time
from campaign.viewer import Viewer
from rules.board import Board
from rules.engine.codec import encode
from rules.engine.limits import LONGEST_SIDE, MOST_UNITS
from rules.tome.battle import generate_map
from rules.tome.maps import THREE_ROADS

TITLE = "A Tome battle's page"
SIZES = {
    "60 units on 20 by 14": (60, THREE_ROADS.board),
    f"{MOST_UNITS} on {LONGEST_SIDE} by {LONGEST_SIDE}, the limits": (
        MOST_UNITS,
        generate_map("plain", LONGEST_SIDE, LONGEST_SIDE, 1),
    ),
}
ORDERS = 30


def measure(size: tuple[int, Board]) -> Iterator[Figure]:
    gm, (units, board) = new_campaign(), size
    yield from waits(gm, joined_battle(gm, units=units, board=board), aim="About 50 ms")


def waits(gm: Viewer, battle: Battle, aim: str = "") -> Iterator[Figure]:
    """The GM taps each unit that the bot would use, and gives the order that it would."""
    client, address, rng = client_of(gm), battle.get_absolute_url(), Random(1)
    yield Figure("Opening the page", web_time(median_seconds(partial(opened, client, address), 5)))
    headers, taps, orders = headers_of_page(battle), [], []
    send = partial(client.post, battle.url("battle-order"), headers=headers)
    while battle.status == Battle.Status.LIVE and len(orders) < ORDERS:
        order = battle.rules.choose(battle.state(), rng)
        if unit := order.addressee or getattr(order, "unit", None):
            taps.append(seconds(partial(opened, client, f"{address}?tapped={unit}", headers)))
        form = {"revision": battle.revision, "orders": encode([order])}
        orders.append(seconds(partial(send, form)))
        battle.refresh_from_db()
        assert battle.revision > form["revision"], "The order was refused."
    yield Figure("Tapping a unit", web_time(median(taps)))
    yield Figure("An order, saved and drawn", web_time(median(orders)), aim)
