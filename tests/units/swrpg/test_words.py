"""Follows every link of a campaign that has had a little of everything."""

import re

import pytest

from campaign.ledger.services import ledger_post
from tests.clock import advance
from tests.factories import ArmyFactory, DesignFactory
from tests.units.browsing import pages_of, said_on
from tests.units.swrpg.forces import DROIDS, RIFLES, fought, rifles
from units.models import Unit
from units.recruits.services import units_recruit

TOME_WORDS = re.compile(
    r"\b(HP|CR|gp|Tome|[TRH]\d\d?|(?i:lev(y|ies)|upkeep|hero(es)?|rating|(un)?wound\w*|"
    r"desert(s|ed|ing|ion)|re-form\w*|uncontrolled|successor|mindless|months of training))\b"
)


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


@pytest.mark.parametrize(("person", "at_least"), [("gm", 50), ("player", 20)])
def test_no_page_speaks_of_tome(request, war, campaign, army, signed_in, person, at_least):
    client = signed_in(request.getfixturevalue(person))
    starts = ["", "units/?status=all"]
    if person == "gm":
        starts.append(f"battles/record/?army_{army.pk}=1&foe=Pirates&foe_side=2")
    pages = dict(pages_of(client, campaign.get_absolute_url(), starts))
    assert said_on(pages, TOME_WORDS) == {}
    assert len(pages) >= at_least
