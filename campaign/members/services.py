from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaign.accounts.services import user_create
from campaign.chronicle.services import chronicle_write
from campaign.members.selectors import why_must_stay, why_not_needed
from campaign.models import ChronicleEntry, Faction, Invitation, Member, Role, User
from campaign.viewer import Viewer
from rules.refusal import Refusal

INVITATION_LIFE = timedelta(days=7)
NO_LONGER_OPEN = "This invitation has been used, has expired or was revoked."


@transaction.atomic
def member_add(
    *, actor: Viewer, user: User, role: Role, factions: Collection[Faction] = ()
) -> Member:
    actor.campaign.lock()
    _check_seat(actor, role, factions)
    if actor.campaign.members.filter(user=user).exists():
        raise Refusal(f"{user} is already in this campaign.")
    member = Member.objects.create(campaign=actor.campaign, user=user, role=role)
    member.factions.set(factions)
    _record_seat(actor, member)
    return member


@transaction.atomic
def member_assign(
    *, actor: Viewer, member: Member, role: Role = Role.PLAYER, factions: Collection[Faction] = ()
) -> None:
    """Set a member's role and factions, and so whose secrets they see."""
    actor.campaign.lock()
    _check_seat(actor, role, factions)
    member = _still_seated(actor, member)
    if role == member.role and set(factions) == set(member.factions.all()):
        return
    if role != Role.GM:
        _step_down(member)
    member.role = role
    member.save()
    member.factions.set(factions)
    _record_seat(actor, member)


@transaction.atomic
def member_remove(*, actor: Viewer, member: Member, reason: str = "") -> None:
    """Take a seat away, or give up one's own. The history names users, so it keeps the name."""
    actor.campaign.lock()
    is_leaving = member.user_id == actor.user.pk
    if not is_leaving:
        _check_gm(actor)
    member = _still_seated(actor, member)
    _step_down(member)
    member.delete()
    text = f"{member.user} {'left' if is_leaving else 'was removed from'} the campaign."
    chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM, reason=reason)


@transaction.atomic
def invitation_create(
    *,
    actor: Viewer,
    role: Role,
    faction: Faction | None = None,
    note: str = "",
    life: timedelta = INVITATION_LIFE,
) -> tuple[Invitation, str]:
    """The invitation and its token, which cannot be had again."""
    actor.campaign.lock()
    _check_seat(actor, role, [faction] if faction else [])
    if role == Role.PLAYER and faction is None:
        raise Refusal("Choose the faction that this player will play.")
    invitation = Invitation(
        campaign=actor.campaign, role=role, faction=faction, note=note, author=actor.user
    )
    return invitation, invitation.issue(life)


@transaction.atomic
def invitation_revoke(*, actor: Viewer, invitation: Invitation) -> None:
    actor.campaign.lock()
    _check_gm(actor)
    if not Invitation.objects.usable().filter(campaign=actor.campaign, pk=invitation.pk).exists():
        raise Refusal(NO_LONGER_OPEN)
    invitation.spend()


@transaction.atomic
def invitation_accept(*, invitation: Invitation, user: User) -> Member:
    """Seat the user. Someone who already has a seat keeps it, and gains what is offered."""
    invitation.campaign.lock()
    if not Invitation.objects.usable().filter(pk=invitation.pk).exists():
        raise Refusal(NO_LONGER_OPEN)
    member, is_new = Member.objects.get_or_create(
        campaign=invitation.campaign, user=user, defaults={"role": invitation.role}
    )
    if not is_new and (reason := why_not_needed(invitation, member)):
        raise Refusal(reason)
    member.role = invitation.role
    member.save()
    if invitation.faction:
        member.factions.add(invitation.faction)
    else:
        member.factions.clear()
    invitation.spend()
    _record_seat(Viewer.of(member), member)
    return member


@transaction.atomic
def invitation_accept_as_newcomer(*, invitation: Invitation, name: str, password: str) -> Member:
    return invitation_accept(invitation=invitation, user=user_create(name=name, password=password))


def _still_seated(actor: Viewer, member: Member) -> Member:
    seated = actor.campaign.members.filter(pk=member.pk).first()
    if seated is None:
        raise Refusal(f"{member.user} is not in this campaign.")
    return seated


def _step_down(member: Member) -> None:
    """Revoke a GM's invitations, or they could let themselves back in."""
    if reason := why_must_stay(member):
        raise Refusal(reason)
    theirs = Invitation.objects.usable().filter(campaign=member.campaign, author=member.user)
    theirs.update(spent_at=timezone.now())


def _check_gm(actor: Viewer) -> None:
    # Read again, as another GM may have unseated this one while they waited for the lock.
    if not (actor.is_gm and actor.campaign.members.filter(user=actor.user, role=Role.GM).exists()):
        raise Refusal("Only the GM chooses who is in a campaign.")


def _check_seat(actor: Viewer, role: Role, factions: Collection[Faction]) -> None:
    _check_gm(actor)
    if factions and role != Role.PLAYER:
        raise Refusal("Only a player belongs to a faction.")
    if any(faction.campaign_id != actor.campaign.pk for faction in factions):
        raise Refusal("That faction is in another campaign.")


def _record_seat(actor: Viewer, member: Member) -> None:
    if member.role == Role.PLAYER:
        factions = " and ".join(faction.name for faction in member.factions.all())
        text = f"{member.user} now plays {factions or 'no faction'}."
    else:
        text = f"{member.user} is now a {'GM' if member.role == Role.GM else 'spectator'}."
    chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM)
