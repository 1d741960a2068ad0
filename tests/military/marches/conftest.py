"""A pixel is 3 miles, so a day's 15 miles are 5 pixels. Foes meet at 30 miles, or 10 pixels."""

import pytest

from military.marches.camps import camp_pitch
from military.marches.selectors import own_force
from military.marches.services import march_order
from military.models import Regiment
from tests.factories import ArmyFactory, UnitFactory
from tests.worlds import regiment, small_world


@pytest.fixture
def world(gm, vael, horde):
    world = small_world(gm, vael, horde)
    world.meeting_distance = 30
    world.save()
    return world


@pytest.fixture
def guard(world):
    return regiment(world, name="Aldmark Guard")


@pytest.fixture
def foe(world):
    """Fifty pixels east of the guard, which meets it after eight days."""
    return regiment(world, state=2, x=100, name="Hidden Pikes")


@pytest.fixture
def host(gm, world, vael):
    army = ArmyFactory(faction=vael, name="The Host")
    UnitFactory(faction=vael, army=army)
    camp_pitch(actor=gm, army=army, place=(50, 50))
    return army


@pytest.fixture
def order(gm):
    def march(who, *waypoints, speed=None):
        force = own_force(gm, f"{'r' if isinstance(who, Regiment) else 'a'}{who.pk}")
        return march_order(actor=gm, force=force, waypoints=list(waypoints), speed=speed)

    return march


@pytest.fixture
def place():
    def where(who):
        who = type(who).objects.get(pk=who.pk)
        spot = who if isinstance(who, Regiment) else who.camp
        return spot.x, spot.y

    return where
