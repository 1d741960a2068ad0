from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, Faction
from campaign.models.history import Advance, ChronicleEntry, LedgerEntry
from campaign.models.members import Member, Role
from campaign.models.receipts import Receipt

__all__ = [
    "Advance",
    "Campaign",
    "ChronicleEntry",
    "Faction",
    "LedgerEntry",
    "Member",
    "Receipt",
    "Role",
    "User",
]
