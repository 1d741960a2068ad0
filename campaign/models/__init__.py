from campaign.models.accounts import AccountLink, User
from campaign.models.campaigns import Campaign, Faction
from campaign.models.history import Advance, ChronicleEntry, LedgerEntry
from campaign.models.members import Invitation, Member, Role
from campaign.models.receipts import Receipt

__all__ = [
    "AccountLink",
    "Advance",
    "Campaign",
    "ChronicleEntry",
    "Faction",
    "Invitation",
    "LedgerEntry",
    "Member",
    "Receipt",
    "Role",
    "User",
]
