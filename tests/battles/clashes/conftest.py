import pytest

from battles.clashes.roll import Terms
from battles.clashes.services import clash_start
from tests.factories import DesignFactory
from tests.worlds import regiment, small_world


@pytest.fixture
def world(gm, vael, horde):
    return small_world(gm, vael, horde)


@pytest.fixture
def guard(world):
    """1,000 infantry and 400 archers of Aldmark, 30 miles west of the watch."""
    return regiment(world, 1, 340, 150, name="Guard")


@pytest.fixture
def watch(world):
    return regiment(world, 2, 350, 150, name="Watch", troops={"infantry": 600})


@pytest.fixture
def clash(gm, guard, watch):
    return clash_start(actor=gm, attackers=[guard], defenders=[watch], terms=Terms(seed="ford"))


@pytest.fixture
def designs(campaign):
    bows = {"race": "elf", "ranged": "longbow"}
    return (
        DesignFactory(campaign=campaign, name="Footmen"),
        DesignFactory(campaign=campaign, name="Longbows", answers=bows),
    )
