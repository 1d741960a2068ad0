"""The standing cast: a GM, a player of Vael, a rival who plays the Horde, and a spectator."""

import gc

import pytest
from django.test import Client
from hypothesis import settings

from campaign.models import Role
from tests.factories import CampaignFactory, FactionFactory, seat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# By default the collector runs every 700 objects, which is many times a page.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now lives for ever, so the collector need never check it.


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Ashen March")


@pytest.fixture
def vael(campaign):
    return FactionFactory(campaign=campaign, name="Vael", treasury=1000_00)


@pytest.fixture
def horde(campaign):
    return FactionFactory(campaign=campaign, name="Horde", colour="#b53a28", treasury=500_00)


@pytest.fixture
def gm(campaign):
    return seat(campaign, Role.GM)


@pytest.fixture
def player(campaign, vael):
    return seat(campaign, Role.PLAYER, vael)


@pytest.fixture
def rival(campaign, horde):
    return seat(campaign, Role.PLAYER, horde)


@pytest.fixture
def spectator(campaign):
    return seat(campaign, Role.SPECTATOR)


@pytest.fixture
def signed_in():
    """Gives a test client that is signed in as a viewer."""

    def sign_in(viewer):
        client = Client()
        client.force_login(viewer.user, "campaign.accounts.backends.Backend")
        return client

    return sign_in
