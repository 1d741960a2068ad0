import pytest
from django.apps import apps
from django.urls import reverse

from campaign.campaigns.services import campaign_delete
from campaign.models import Campaign, User
from rules.refusal import Refusal
from tests.muster.routes.world import everything_in


def delete(client, campaign, word):
    return client.post(reverse("campaign-delete", args=[campaign.pk]), {"word": word}, follow=True)


def test_it_takes_one_campaign_and_leaves_the_others_and_the_accounts(world, client_of):
    ours, theirs = world.people["gm"].campaign, world.people["stranger"].campaign
    kept, accounts = everything_in(theirs), User.objects.count()
    assert "is deleted." in delete(client_of("gm"), ours, " Delete ").text
    assert list(Campaign.objects.all()) == [theirs]
    assert (everything_in(theirs), User.objects.count()) == (kept, accounts)
    assert client_of("player").get(ours.get_absolute_url()).status_code == 404


def test_nothing_of_a_deleted_campaign_is_left(world):
    for person in ("gm", "stranger"):
        campaign_delete(actor=world.people[person])
    labels = ("campaign", "units", "military", "battles")
    models = (model for label in labels for model in apps.get_app_config(label).get_models())
    assert {model.__name__ for model in models if model.objects.exists()} == {"User", "AccountLink"}


def test_any_other_word_deletes_nothing(world, client_of):
    campaign = world.people["gm"].campaign
    assert "nothing was deleted" in delete(client_of("gm"), campaign, "do not delete").text
    assert Campaign.objects.filter(pk=campaign.pk).exists()


def test_a_write_that_comes_too_late_is_refused(gm):
    campaign_delete(actor=gm)
    with pytest.raises(Refusal, match="has been deleted"):
        campaign_delete(actor=gm)
