"""Two `serve` processes on one PostgreSQL database. `bin/launch.py postgres` runs this."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from django.conf import settings
from django.db import connection
from django.urls import reverse

from rules.engine.codec import encode
from tests.battles.fields import STEP_IN, duel
from tests.muster.test_serve import serving

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="It needs PostgreSQL.")

CSRF = "x" * 32


@pytest.fixture
def ports(transactional_db):
    url = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    with (
        serving(settings.DATA_FOLDER, DATABASE_URL=url.geturl()) as (_, first, _),
        serving(settings.DATA_FOLDER, DATABASE_URL=url.geturl()) as (_, second, _),
    ):
        yield first, second


def test_they_share_a_live_battle(ports, gm, vael, horde, signed_in):
    battle = duel(gm, vael, horde)
    seen, steps = battle.revision, battle.steps.count()
    headers = {
        "Cookie": f"sessionid={signed_in(gm).cookies['sessionid'].value}; csrftoken={CSRF}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/x-www-form-urlencoded",
    }

    def ask(port, path, form=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as line:
            line.request("POST" if form else "GET", path, form and urlencode(form), headers)
            answer = line.getresponse()
            return answer.status, answer.read().decode()

    def poll(port, revision):
        return ask(port, f"{reverse('battle-watch', args=[battle.watch_key])}?revision={revision}")

    # Each server has now drawn the battle as it was, and has it in memory.
    assert [poll(port, 0)[0] for port in ports] == [200, 200]
    assert [poll(port, seen)[0] for port in ports] == [204, 204]

    form = {"revision": seen, "orders": encode([STEP_IN])}
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda port: ask(port, battle.url("battle-order"), form), ports * 4)
    assert all(status < 500 for status, _ in answers)
    assert battle.steps.count() == steps + 1
    assert all("moved from A1 to B1" in poll(port, seen)[1] for port in ports)

    ask(ports[0], battle.url("battle-undo"), {"revision": seen + 1})
    status, page = poll(ports[1], seen + 1)
    assert (status, "moved from A1 to B1" in page) == (200, False)
