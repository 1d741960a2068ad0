from django.urls import reverse


def test_the_preview_has_a_bar_for_the_wait(gm, gm_client, world):
    page = gm_client.get(reverse("raising-preview", args=[gm.campaign.pk])).text
    assert 'hx-indicator="#plan"' in page
    assert '<progress class="bar bar-info" aria-label="Working out the levy">' in page
