"""Every page passes axe and fits its screen, on a laptop and a phone, in light and dark.

This is too slow for bin/test. Run it with `bin/launch.py tour`, and set MUSTER_PICTURES to a
folder to keep a picture of each page.
"""

import html
import os
import re
from collections import deque
from io import StringIO
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import resolve

from campaign.models import Member, Role
from rules.registry import SYSTEMS
from tests.browser.screens import LAPTOP, PHONE
from tests.muster.routes.test_walk import addresses
from tests.muster.routes.world import build_world

pytestmark = pytest.mark.tour

PICTURES = os.environ.get("MUSTER_PICTURES")
SIZES = {"laptop": LAPTOP, "phone": PHONE}
# Axe takes most of the time, and these two meet both sizes and both themes.
LOOKS = [("laptop", "light"), ("phone", "dark")]
if PICTURES:
    LOOKS += [("laptop", "dark"), ("phone", "light")]
# These differ with a battle's rules and how far it has gone, so they are seen for every battle.
OF_EACH_BATTLE = {"battle-detail", "battle-replay", "battle-report", "battle-aftermath"}


def is_page(response):
    return not response.streaming and response.content.lstrip().startswith(b"<!DOCTYPE html>")


def kind_of(address):
    route = resolve(urlsplit(address).path)
    if route.url_name in OF_EACH_BATTLE:
        return f"{route.url_name}-{route.kwargs['battle_id']}"
    return "-".join([route.url_name, *(v for v in route.kwargs.values() if isinstance(v, str))])


def linked_pages(client, home):
    """One address for each kind of page that links lead to."""
    pages, waiting, met = {}, deque([home]), {kind_of(home)}
    while waiting:
        address = waiting.popleft()
        response = client.get(address, follow=True)
        assert response.status_code == 200, f"A link leads to {address}"
        if not is_page(response):
            continue
        pages[kind_of(address)] = address
        for href in re.findall(r'<a [^>]*href="([^"#]+)', response.text):
            link = urljoin(address, html.unescape(href))
            if link.startswith(home) and kind_of(link) not in met:
                met.add(kind_of(link))
                waiting.append(link)
    return pages


def faults_on(screen, pages, title):
    faults = []
    for kind, address in pages.items():
        for size, theme in LOOKS:
            screen.page.set_viewport_size(SIZES[size])
            screen.page.emulate_media(color_scheme=theme)
            screen.open(address)
            screen.errors[:] = [error for error in screen.errors if "status of 4" not in error]
            try:
                screen.check()
            except AssertionError as fault:
                faults.append(f"{address} on a {size}, {theme}: {fault}")
                screen.errors.clear()
            if PICTURES:
                picture = Path(PICTURES, title, f"{kind}.{size}.{theme}.png")
                screen.page.screenshot(path=picture, full_page=True, animations="disabled")
    return "\n\n".join(faults)


@pytest.mark.parametrize("role", [Role.GM, Role.PLAYER], ids=["gm", "player"])
@pytest.mark.parametrize("system_key", SYSTEMS)
def test_every_page_of_a_sample_campaign(new_screen, signed_in, system_key, role):
    call_command("demo", stdout=StringIO())
    member = Member.objects.filter(campaign__system_key=system_key, role=role).earliest("pk")
    pages = linked_pages(signed_in(member), member.campaign.get_absolute_url())
    assert {"unit-detail", "treasury", "battle-list"} <= pages.keys()
    if faults := faults_on(new_screen().sign_in(member), pages, f"{system_key}-{role}"):
        pytest.fail(faults, pytrace=False)


@pytest.mark.parametrize("person", ["gm", "visitor"])
def test_every_route_that_is_a_page(new_screen, signed_in, person):
    """It reaches what no link of a sample campaign does: accounts, previews and errors."""
    world, screen, client = build_world(), new_screen(), Client()
    if viewer := world.people[person]:
        viewer.user.is_owner = True
        viewer.user.save()
        screen.sign_in(viewer)
        client = signed_in(viewer)
    routes = [*addresses(world), ("not-found", "/nowhere/")]
    pages = {name: address for name, address in routes if is_page(client.get(address))}
    assert {"sign-in-link", "not-found"} <= pages.keys()
    if faults := faults_on(screen, pages, f"routes-{person}"):
        pytest.fail(faults, pytrace=False)
