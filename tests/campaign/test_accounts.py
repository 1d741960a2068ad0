from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.accounts.services import (
    sample_user_create,
    set_up_link_create,
    sign_in_link_create,
    user_create,
)
from campaign.models import AccountLink, User
from rules.refusal import Refusal
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

PASSWORD = "pike and longbow"
ACCOUNT = {"name": "Éowyn", "password": PASSWORD, "password_again": PASSWORD}


def sign_in(name, password, address="127.0.0.1"):
    data = {"username": name, "password": password}
    return Client().post(reverse("sign-in"), data, REMOTE_ADDR=address)


def test_the_set_up_link_creates_the_owner_and_signs_them_in(client):
    link = set_up_link_create()
    assert client.get(link).status_code == 200
    assert client.post(link, ACCOUNT).url == "/"
    assert get_user(client) == User.objects.get(username="Éowyn", is_owner=True)


def test_every_set_up_link_dies_once_there_is_an_owner(client):
    links = [set_up_link_create(), set_up_link_create()]
    client.post(links[0], ACCOUNT)
    for link in links:
        assert Client().post(link, ACCOUNT | {"name": "Gríma"}).status_code == 404
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"password": "pike", "password_again": "pike"}, "too short"),
        ({"password": "password1", "password_again": "password1"}, "too common"),
        ({"password_again": "pike and crossbow"}, "The two passwords differ"),
        ({"name": "  "}, "required"),
        ({"name": "sample  gm"}, "already called"),
    ],
)
def test_a_refused_account_leaves_the_link_usable(client, change, fault):
    sample_user_create(name="Sample GM")
    link = set_up_link_create()
    assert fault in client.post(link, ACCOUNT | change).text
    assert client.post(link, ACCOUNT).status_code == 302


def test_a_sign_in_link_is_spent_by_a_post_and_not_by_a_preview(client):
    user = sample_user_create(name="Sample GM")
    link = sign_in_link_create(user=user)
    assert "Sign in as Sample GM" in client.get(link).text
    assert get_user(client).is_anonymous
    client.post(link)
    assert get_user(client) == user
    assert Client().post(link).status_code == 404


def test_links_expire(client):
    links = [set_up_link_create(), sign_in_link_create(user=UserFactory())]
    AccountLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert [client.post(link, ACCOUNT).status_code for link in links] == [404, 404]


def test_a_link_serves_only_its_own_purpose(client):
    link = sign_in_link_create(user=UserFactory())
    assert client.post(link.replace("sign-in", "set-up"), ACCOUNT).status_code == 404
    assert client.post(set_up_link_create().replace("set-up", "sign-in")).status_code == 404


def test_no_token_is_stored():
    token = set_up_link_create().split("/")[2]
    assert token not in str(list(AccountLink.objects.values()))


def test_a_sample_user_never_takes_over_a_real_account():
    user_create(name="sample gm", password=PASSWORD)
    sample = sample_user_create(name="Sample GM")
    assert sample.username == "Sample GM 2"
    assert not sample.has_usable_password()
    assert not sample.creates_campaigns


def test_names_ignore_case_in_any_alphabet():
    user_create(name="Éowyn", password=PASSWORD)
    assert sign_in(" éOWYN ", PASSWORD).status_code == 302
    with pytest.raises(Refusal, match="already called"):
        user_create(name="ÉOWYN", password=PASSWORD)


def test_five_wrong_passwords_lock_one_name_at_one_address_for_five_minutes():
    user_create(name="Ada", password=PASSWORD)
    user_create(name="Bo", password=PASSWORD)
    tries = [sign_in(name, "wrong").status_code for name in ["Ada", "ada", "ADA", "aDa", "adA"]]
    assert tries == [200, 200, 200, 200, 429]
    assert "Wait 5 minutes" in sign_in("Ada", PASSWORD).text
    assert sign_in("Bo", PASSWORD).status_code == 302
    assert sign_in("Ada", PASSWORD, address="127.0.0.2").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=5, seconds=1))
    assert sign_in("Ada", PASSWORD).status_code == 302


def test_signing_out_takes_a_post(gm, signed_in):
    client = signed_in(gm)
    assert client.get(reverse("sign-out")).status_code == 405
    assert client.post(reverse("sign-out")).url == reverse("sign-in")
    assert get_user(client).is_anonymous


def test_only_the_owner_permits_others_to_create_campaigns(client, player, signed_in):
    permit, new = reverse("account-permit", args=[player.user.pk]), reverse("campaign-create")
    theirs = signed_in(player)
    assert theirs.get(reverse("account-list")).status_code == 404
    assert theirs.post(permit, {"may_create_campaigns": "yes"}).status_code == 404
    assert theirs.get(new).status_code == 403

    client.force_login(UserFactory(is_owner=True))
    assert player.user.username in client.get(reverse("account-list")).text
    client.post(permit, {"may_create_campaigns": "yes"})
    assert theirs.get(new).status_code == 200
    client.post(permit, {"may_create_campaigns": "no"})
    assert theirs.get(new).status_code == 403
