import pytest

from campaign.models import Member, Role
from campaign.viewer import Viewer
from muster.samples.tome import ashen_march
from tests.built_once import built_once
from tests.factories import UserFactory


@pytest.fixture
def owner(db):
    return UserFactory(username="Owner", is_owner=True)


@pytest.fixture
def demo(db):
    """The GM of the sample campaign."""
    return build_demo()


@built_once
def build_demo():
    campaign = ashen_march(UserFactory(username="Ann"), (UserFactory(), UserFactory()))
    return Viewer.of(Member.objects.get(campaign=campaign, role=Role.GM))
