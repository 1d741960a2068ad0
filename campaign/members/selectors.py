from campaign.models import Invitation, Member, Role


def why_not_needed(invitation: Invitation, member: Member) -> str:
    """Why the invitation would be wasted on this member, or ""."""
    if member.role == Role.GM:
        return "You are this campaign's GM, so this link is for someone else. It still works."
    has_faction = invitation.faction in list(member.factions.all())
    if invitation.role == Role.SPECTATOR or has_faction:
        return "You already have this seat. The link still works for someone else."
    return ""


def why_must_stay(member: Member) -> str:
    """Why the member cannot give up their seat, or ""."""
    others = member.campaign.members.exclude(pk=member.pk)
    if member.role == Role.GM and not others.filter(role=Role.GM).exists():
        return "A campaign always has a GM. Make someone else a GM first."
    return ""
