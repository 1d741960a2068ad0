"""Follows every link of a campaign that has had a little of everything."""

import html
import re
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from django.urls import resolve

from campaign.ledger.services import ledger_post
from tests.clock import advance
from tests.factories import ArmyFactory, DesignFactory
from tests.units.swrpg.forces import DROIDS, RIFLES, fought, rifles
from units.models import Unit
from units.recruits.services import units_recruit

TOME_WORDS = re.compile(
    r"\b(HP|CR|gp|Tome|[TRH]\d\d?|(?i:lev(y|ies)|upkeep|hero(es)?|rating|(un)?wound\w*|"
    r"desert(s|ed|ing|ion)|re-form\w*|uncontrolled|successor|mindless|months of training))\b"
)
WORLD = "/world/"  # Its regiments have words of their own, under any rules.


@pytest.fixture
def war(gm, campaign, vael, horde, army):
    design = DesignFactory(campaign=campaign, name="Rifles", answers=RIFLES, open_to_players=True)
    fates = [("ready", 4), ("broken", 2), ("surrendered", 3), ("destroyed", 15)]
    units = [rifles(vael, f"Company {n}", army=army, design=design) for n in range(len(fates))]
    rifles(horde, "Droids", answers=DROIDS, revealed=True, army=ArmyFactory(faction=horde))
    units_recruit(actor=gm, faction=vael, design=design, count=2)
    ledger_post(actor=gm, faction=vael, kind="manual", amount=-82_000_00, memo="Stolen")
    advance(gm, months=1)
    fought(gm, army, {u: (Unit.Status(s), n) for u, (s, n) in zip(units, fates, strict=True)})


def words_on(page):
    spoken = re.findall(r'(?:aria-label|title|placeholder|data-\w+)="([^"]* [^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *spoken]))


def kind_of(address):
    """Pages of one kind are read once, except those of the units, which all differ."""
    parts = urlsplit(address)
    name = resolve(parts.path).url_name
    query = parse_qs(parts.query)
    asked = {(key, *query[key]) if key in {"kind", "edit"} else key for key in query}
    return parts.path if name in {"unit-detail", "ledger-reverse"} else (name, frozenset(asked))


def pages_of(client, home, unlinked):
    waiting, seen = [home, *(home + path for path in unlinked)], set()
    while waiting:
        address = waiting.pop()
        if (kind := kind_of(address)) in seen:
            continue
        seen.add(kind)
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        if "html" in response["Content-Type"]:
            yield address, response.text
            for link in re.findall(r'<a [^>]*href="([^"#]+)', response.text):
                there = urljoin(address, html.unescape(link))
                if there.startswith(home) and WORLD not in there:
                    waiting.append(there)


@pytest.mark.parametrize(("person", "at_least"), [("gm", 50), ("player", 20)])
def test_no_page_speaks_of_tome(request, war, campaign, army, signed_in, person, at_least):
    client = signed_in(request.getfixturevalue(person))
    unlinked = ["units/?status=all"]
    if person == "gm":
        unlinked.append(f"battles/record/?army_{army.pk}=1&foe=Pirates&foe_side=2")
    pages = dict(pages_of(client, campaign.get_absolute_url(), unlinked))
    found = {
        address: {match[0] for match in TOME_WORDS.finditer(words_on(page))}
        for address, page in pages.items()
    }
    assert {address: words for address, words in found.items() if words} == {}
    assert len(pages) >= at_least
