from campaign.models.accounts import AccountLink, User
from campaign.models.campaigns import Campaign, Faction
from campaign.models.history import Advance, ChronicleEntry, LedgerEntry
from campaign.models.members import Invitation, Member, Role
from campaign.models.planning import RecurringPayment, ScheduledEvent, Transfer
from campaign.models.receipts import Receipt
from campaign.models.visits import Visit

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
    "RecurringPayment",
    "Role",
    "ScheduledEvent",
    "Transfer",
    "User",
    "Visit",
]
