"""Rows of the kinds that the sample campaigns lack, so that a migration has some to lose."""

from contextlib import suppress
from inspect import unwrap

from campaign.models import Role
from rules.refusal import Refusal
from tests.campaign.test_histories import DEEDS, War
from tests.factories import CampaignFactory, seat
from tests.muster.routes.world import build_world
from units.records.services import honour_award


def add_odds_and_ends():
    """This comes first, as the deeds pick from every row in the database."""
    war = War(seat(CampaignFactory(name="A long history"), Role.GM))
    for number, deed in enumerate(DEEDS * 2, 1):
        with suppress(Refusal):
            deed(war, number, 2 * number + 1)
    honour_award(actor=war.gm, unit=war.factions[0].units.first(), title="Held the ford")
    unwrap(build_world)()  # Its cached form wants an empty database.
