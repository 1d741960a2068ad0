import pytest

from tests.factories import ArmyFactory, CampaignFactory, FactionFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Outer Rim", system_key="swrpg", currency="credits")


@pytest.fixture
def vael(campaign):
    return FactionFactory(campaign=campaign, name="Vael", treasury=100_000_00)


@pytest.fixture
def army(vael):
    return ArmyFactory(faction=vael, name="First Corps")
