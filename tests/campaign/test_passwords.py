import io

import pytest
from axes.models import AccessAttempt
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaign.accounts.services import reset_link_create, user_create
from rules.refusal import Refusal
from tests.factories import UserFactory

OLD, NEW = "pike and shot", "horse and musket"
TWICE = {"password": NEW, "password_again": NEW}


@pytest.fixture
def ada(db):
    return user_create(name="Ada", password=OLD)


def browser_of(user):
    client = Client()
    client.force_login(user, "campaign.accounts.backends.Backend")
    return client


def is_signed_in(client):
    return client.get(reverse("campaign-list")).status_code == 200


def sign_in(password):
    return Client().post(reverse("sign-in"), {"username": "ADA", "password": password}).status_code


def test_a_change_keeps_this_browser_and_shuts_every_other_way_in(ada):
    here, phone = browser_of(ada), browser_of(ada)
    link = reverse("password-reset", args=[reset_link_create(user=ada)])
    here.post(reverse("password-change"), {"current_password": OLD} | TWICE)
    assert (is_signed_in(here), is_signed_in(phone)) == (True, False)
    assert (sign_in(OLD), sign_in(NEW)) == (200, 302)
    assert Client().get(link).status_code == 404


def test_guesses_are_throttled_and_never_stored(ada):
    client = browser_of(ada)
    codes = [
        client.post(reverse("password-change"), {"current_password": guess} | TWICE).status_code
        for guess in ["guess"] * 5 + [OLD]
    ]
    assert codes == [200, 200, 200, 200, 429, 429]
    ada.refresh_from_db()
    assert ada.check_password(OLD)
    stored = AccessAttempt.objects.get().post_data
    assert "guess" not in stored
    assert NEW not in stored


def test_someone_without_a_password_sets_one(db):
    browser_of(user_create(name="Ada", password=None)).post(reverse("password-change"), TWICE)
    assert sign_in(NEW) == 302


def test_the_owners_link_works_once_signs_out_the_rest_and_lifts_a_lock_out(ada):
    phone, owner = browser_of(ada), browser_of(UserFactory(is_owner=True))
    assert [sign_in("guess") for _ in range(5)][-1] == 429
    page = reverse("account-reset", args=[ada.pk])
    earlier = owner.post(page, follow=True).context["link"].url
    link = owner.post(page, follow=True).context["link"].url
    assert owner.get(page).context["link"] is None
    laptop = Client()
    assert laptop.get(earlier).status_code == 404
    assert "too short" in laptop.post(link, {"password": "ab", "password_again": "ab"}).text
    assert is_signed_in(phone)
    laptop.post(link, TWICE)
    assert (is_signed_in(laptop), is_signed_in(phone), sign_in(NEW)) == (True, False, 302)
    assert Client().post(link, TWICE).status_code == 404


def test_the_command_prints_a_link(ada):
    output = io.StringIO()
    call_command("resetlink", "ada", stdout=output)
    Client().post(output.getvalue().split()[-1], TWICE)
    assert sign_in(NEW) == 302
    with pytest.raises(Refusal, match="Nobody here is called Bob"):
        call_command("resetlink", "Bob")


def test_a_name_in_an_imported_history_is_no_account_to_reset_or_permit(db):
    stand_in, owner = UserFactory(is_active=False), browser_of(UserFactory(is_owner=True))
    with pytest.raises(Refusal, match="imported"):
        reset_link_create(user=stand_in)
    for route in ("account-reset", "account-permit"):
        assert owner.post(reverse(route, args=[stand_in.pk])).status_code == 404
