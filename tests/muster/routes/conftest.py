import pytest
from django.test import Client

from tests.muster.routes.world import build_world


@pytest.fixture
def world(db):
    return build_world()


@pytest.fixture
def client_of(world, signed_in):
    return lambda person: signed_in(world.people[person]) if world.people[person] else Client()
