import re

import pytest

from tests.units.battletech.company import mech_of
from tests.units.browsing import pages_of, said_on

FORCES = ("units/", "armies/", "requests/")
ARMY = re.compile(r"(?:\S+ ){0,4}\b[Aa]rm(y|ies)\b")
MEANING = re.compile('data-meaning=".*?"')  # Every system shares some of the glossary.


@pytest.mark.parametrize(("person", "at_least"), [("gm", 20), ("player", 12)])
def test_the_pages_of_forces_call_an_army_a_lance(
    request, campaign, vael, mauled, signed_in, person, at_least
):
    mech_of(vael, name="Spare")
    client = signed_in(request.getfixturevalue(person))

    pages = dict(
        pages_of(client, campaign.get_absolute_url(), FORCES, within=(*FORCES, "rosters/"))
    )

    plain = {at: MEANING.sub("", page) for at, page in pages.items()}
    assert said_on(plain, ARMY) == {}
    assert len(pages) >= at_least
