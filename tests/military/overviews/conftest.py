import pytest
from django.urls import reverse

from tests.worlds import small_world


@pytest.fixture
def world(gm, vael, horde):
    world = small_world(gm, vael, horde)
    for state in world.states.all():
        state.alert = 1
        state.geography |= {"rural": 90, "urban": 10}  # 100,000 people.
        state.save()
    return world


@pytest.fixture
def get(campaign, signed_in):
    return lambda viewer, route, **query: signed_in(viewer).get(
        reverse(route, args=[campaign.pk]), query
    )
