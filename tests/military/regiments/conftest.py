import pytest
from django.urls import reverse

from tests.worlds import regiment, small_world


@pytest.fixture
def world(gm, vael, horde):
    return small_world(gm, vael, horde)


@pytest.fixture
def guard(world):
    return regiment(world, troops={"infantry": 1001, "archers": 400, "dragons": 3})


@pytest.fixture
def use(gm, signed_in):
    """Posts to a tool of the editor as the GM, and gives the page that follows."""
    client = signed_in(gm)

    def post(tool, subject=None, **fields):
        args = [gm.campaign.pk, subject.pk] if subject else [gm.campaign.pk]
        response = client.post(
            reverse(f"regiment-{tool}", args=args), {"sent": 1} | fields, follow=True
        )
        if subject:
            subject.refresh_from_db()
        return response

    return post
