import pytest

from tests.factories import ArmyFactory, CampaignFactory, FactionFactory
from tests.units.battletech.company import MAULED, mech_of


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Periphery", system_key="battletech", currency="C-bills")


@pytest.fixture
def vael(campaign):
    return FactionFactory(campaign=campaign, name="Vael", treasury=500_000_00)


@pytest.fixture
def lance(vael):
    return ArmyFactory(faction=vael, name="First Lance")


@pytest.fixture
def mauled(vael, lance):
    return mech_of(vael, MAULED, name="Old Faithful", army=lance)
