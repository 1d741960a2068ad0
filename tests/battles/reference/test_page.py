import pytest
from django.urls import reverse

from tests.factories import CampaignFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech", house_rules={"revised_ranges": True})


def test_the_battles_list_leads_to_the_campaigns_own_tables(signed_in, gm, campaign):
    client, url = signed_in(gm), reverse("reference-tables", args=[campaign.pk])

    assert url in client.get(reverse("battle-list", args=[campaign.pk])).text
    assert "Extreme" in client.get(url).text
