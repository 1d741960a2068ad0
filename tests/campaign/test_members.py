from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.members.services import (
    invitation_accept_as_newcomer,
    invitation_create,
    invitation_revoke,
    member_add,
)
from campaign.models import Invitation, Member, Receipt, Role, User
from rules.refusal import Refusal
from tests.factories import FactionFactory, UserFactory

ACCOUNT = {"name": "Ada", "password": "pike and longbow", "password_again": "pike and longbow"}


@pytest.fixture
def link(gm, vael):
    _, token = invitation_create(actor=gm, role=Role.PLAYER, faction=vael)
    return reverse("invitation-accept", args=[token])


@pytest.fixture
def invite(gm, vael, signed_in):
    """Makes an invitation as the GM does, and gives the page that follows."""

    def invite(host="testserver", faction=vael):
        form = {"role": "player", "faction": faction.pk, "life": "7", "once": "first"}
        url = reverse("member-list", args=[gm.campaign.pk])
        return signed_in(gm).post(url, form, follow=True, HTTP_HOST=host)

    return invite


def seat_of(user):
    member = Member.objects.get(user=user)
    return member.role, [faction.name for faction in member.factions.all()]


def test_the_link_is_shown_once_and_stored_nowhere(invite):
    page = invite()
    token = page.context["link"].url.split("/")[-2]
    assert token in page.text
    assert 'src="data:image/svg+xml' in page.text
    assert token not in page.client.get(page.request["PATH_INFO"]).text
    sessions = [session.get_decoded() for session in Session.objects.all()]
    assert token not in str([*Invitation.objects.values(), *Receipt.objects.values(), *sessions])


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_a_link_made_on_this_computer_uses_its_network_address(invite, settings, host):
    settings.LAN_ORIGIN = "http://192.168.1.20:8000"
    assert invite(host).context["link"].url.startswith("http://192.168.1.20:8000/join/")


def test_a_link_that_no_phone_can_open_says_what_to_do(invite):
    assert "bin/serve --lan" in invite("localhost:8000").text


def test_nobody_is_invited_to_another_campaigns_faction(invite):
    assert "Select a valid choice" in invite(faction=FactionFactory()).text
    assert not Invitation.objects.exists()


def test_a_newcomer_gets_the_seat_that_the_invitation_fixed(client, link, campaign, horde):
    assert "play <b>Vael</b>" in client.get(link).text
    response = client.post(link, ACCOUNT | {"role": "gm", "faction": horde.pk})
    assert response.url == campaign.get_absolute_url()
    assert seat_of(get_user(client)) == (Role.PLAYER, ["Vael"])
    assert Client().post(link, ACCOUNT | {"name": "Bo"}).status_code == 404


def test_a_taken_name_leaves_the_invitation_open(client, link):
    UserFactory(username="ADA")
    assert "already called Ada" in client.post(link, ACCOUNT).text
    assert Invitation.objects.usable().exists()


def test_a_player_gains_the_faction(link, rival, signed_in):
    signed_in(rival).post(link)
    assert seat_of(rival.user) == (Role.PLAYER, ["Vael", "Horde"])


def test_a_spectator_becomes_a_player(link, spectator, signed_in):
    signed_in(spectator).post(link)
    assert seat_of(spectator.user) == (Role.PLAYER, ["Vael"])


def test_someone_who_has_the_seat_does_not_waste_the_link(link, gm, player, signed_in):
    for viewer in (gm, player):
        assert "still works" in signed_in(viewer).post(link).text
    assert seat_of(gm.user) == (Role.GM, [])
    assert Invitation.objects.usable().exists()


def test_an_expired_invitation_makes_no_account(client, link):
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link, ACCOUNT).status_code == 404
    assert not User.objects.filter(username="Ada").exists()


def test_only_the_gm_revokes(client, link, gm, player, signed_in):
    revoke = reverse("invitation-revoke", args=[gm.campaign.pk, Invitation.objects.get().pk])
    assert signed_in(player).post(revoke).status_code == 404
    assert client.get(link).status_code == 200
    signed_in(gm).post(revoke)
    assert client.get(link).status_code == 404


def test_an_invitation_revoked_at_the_last_moment_makes_no_account(link, gm):
    opened = Invitation.objects.get()
    invitation_revoke(actor=gm, invitation=Invitation.objects.get())
    with pytest.raises(Refusal, match="revoked"):
        invitation_accept_as_newcomer(invitation=opened, name="Ada", password="pike and longbow")
    assert not User.objects.filter(username="Ada").exists()


def test_the_gm_changes_a_players_factions(gm, player, horde, signed_in):
    url = reverse("member-edit", args=[gm.campaign.pk, player.user.memberships.get().pk])
    assert (
        signed_in(player).post(url, {"role": "player", "factions": [horde.pk]}).status_code == 404
    )
    signed_in(gm).post(url, {"role": "player", "factions": [FactionFactory().pk]})
    assert seat_of(player.user) == (Role.PLAYER, ["Vael"])
    signed_in(gm).post(url, {"role": "player", "factions": [horde.pk]})
    assert seat_of(player.user) == (Role.PLAYER, ["Horde"])


def test_nobody_is_added_twice(gm, vael):
    user = UserFactory()
    member_add(actor=gm, user=user, role=Role.PLAYER, factions=[vael])
    with pytest.raises(Refusal, match="already in this campaign"):
        member_add(actor=gm, user=user, role=Role.SPECTATOR)
    assert seat_of(user) == (Role.PLAYER, ["Vael"])
