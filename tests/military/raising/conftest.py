import pytest

from tests.worlds import small_world


@pytest.fixture
def world(gm, vael, horde):
    return small_world(gm, vael, horde)


@pytest.fixture
def gm_client(gm, signed_in):
    return signed_in(gm)
