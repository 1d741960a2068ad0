import pytest
from django.urls import reverse

from campaign.members.services import (
    invitation_accept,
    invitation_create,
    member_assign,
    member_remove,
)
from campaign.models import Invitation, Role
from rules.refusal import Refusal
from tests.factories import seat


def member_of(viewer):
    return viewer.user.memberships.get()


@pytest.mark.parametrize("role", [Role.GM, Role.SPECTATOR])
def test_an_invitation_for_a_role_without_a_faction_drops_the_faction(gm, vael, signed_in, role):
    form = {"role": role, "faction": vael.pk, "life": 7}
    signed_in(gm).post(reverse("member-list", args=[gm.campaign.pk]), form)
    assert list(Invitation.objects.values_list("role", "faction")) == [(role, None)]


def test_a_player_who_becomes_a_gm_plays_no_faction(gm, player):
    invitation, _ = invitation_create(actor=gm, role=Role.GM)
    member = invitation_accept(invitation=invitation, user=player.user)
    assert (member.role, member.factions.count()) == (Role.GM, 0)


def test_a_player_made_a_spectator_loses_their_faction(gm, player, vael, signed_in):
    url = reverse("member-edit", args=[gm.campaign.pk, member_of(player).pk])
    signed_in(gm).post(url, {"role": "spectator", "factions": vael.pk})
    assert (member_of(player).role, vael.players.count()) == (Role.SPECTATOR, 0)


def test_someone_removed_loses_access_and_stays_in_the_history(gm, player, signed_in):
    theirs = signed_in(player)
    url = reverse("member-remove", args=[gm.campaign.pk, member_of(player).pk])
    signed_in(gm).post(url, {"reason": "Moved away"})
    assert theirs.get(gm.campaign.get_absolute_url()).status_code == 404
    entry = gm.campaign.chronicle.get()
    assert entry.text == f"{player.user} was removed from the campaign."
    assert (entry.author, entry.reason) == (gm.user, "Moved away")


def test_the_last_gm_can_neither_leave_nor_step_down(gm):
    with pytest.raises(Refusal, match="always has a GM"):
        member_remove(actor=gm, member=member_of(gm))
    with pytest.raises(Refusal, match="always has a GM"):
        member_assign(actor=gm, member=member_of(gm), role=Role.SPECTATOR)


@pytest.mark.parametrize("unseat", [member_remove, member_assign])
def test_a_gm_who_is_unseated_loses_their_invitations_and_their_say(gm, unseat):
    deputy = seat(gm.campaign)
    invitation_create(actor=deputy, role=Role.GM)
    kept, _ = invitation_create(actor=gm, role=Role.SPECTATOR)
    unseat(actor=gm, member=member_of(deputy))
    assert list(Invitation.objects.usable()) == [kept]
    with pytest.raises(Refusal, match="Only the GM"):
        invitation_create(actor=deputy, role=Role.GM)


def test_a_player_removes_nobody_else(player, rival):
    with pytest.raises(Refusal, match="Only the GM"):
        member_remove(actor=player, member=member_of(rival))
