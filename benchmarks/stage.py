"""What the benchmarks share: a campaign to work in, a browser's stand-in and a stopwatch."""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator

from django.test import Client

from campaign.accounts.services import sample_user_create
from campaign.campaigns.services import campaign_create
from campaign.viewer import Viewer
from rules.calendar_presets import HARPTOS

Figures = Iterator[tuple[str, str]]
HTMX = {"HX-Request": "true"}


def new_campaign() -> Viewer:
    return campaign_create(
        creator=sample_user_create(name="Benchmark"),
        name="Benchmark",
        system_key="tome",
        calendar=HARPTOS,
        start_day=0,
        currency="gp",
        house_rules={},
        starter_designs=True,
    )


def client_of(viewer: Viewer) -> Client:
    client = Client(HTTP_HOST="localhost")
    client.force_login(viewer.user, "campaign.accounts.backends.Backend")
    return client


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_ms(times: Iterable[float]) -> str:
    return f"{statistics.median(times) * 1000:,.0f} ms"
