"""A reversal moves money and nothing else. This says what that leaves as it was."""

from collections.abc import Callable

from campaign.models import LedgerEntry

Kind = LedgerEntry.Kind

LEFT_ALONE: dict[str, str] = {
    Kind.INCOME: "The income will still arrive on later pay days. Edit the faction to change it.",
    Kind.LEVY: (
        "The units stay, and still draw pay. To be rid of them and get the {words.price} back, "
        "cancel their training instead."
    ),
    Kind.PAY: (
        "The units still count as paid: they gain no arrears, and keep what the pay did for them. "
        "To run the pay day again, undo the advance instead."
    ),
    Kind.ARREARS: "The units still count as paid, and their arrears do not come back.",
    Kind.REGIMENTS: (
        "The regiments still count as paid, and will draw pay on later pay days. "
        "To stop that, turn it off on the world's Pay page."
    ),
    Kind.REPLACEMENTS: (
        "The units keep their replacements. To take those back too, undo the advance instead."
    ),
    Kind.REPAIRS: "The repairs stand. To stop them, cancel them on the unit's page.",
    Kind.LOOT: (
        "The battle's result and losses stand. "
        "To take those back too, reverse its aftermath instead."
    ),
    Kind.RECURRING: "It will still be paid on later pay days, unless you stop it.",
    Kind.TRANSFER: "If it is a recurring transfer, it will still be paid on later pay days.",
    Kind.REVERSAL: "This puts back the money of the entry that it cancelled, and nothing else.",
}


_refunders: list[Callable[[LedgerEntry], int]] = []


def register(refunded: Callable[[LedgerEntry], int]) -> None:
    """Let a higher app say how much of an entry it has given back in other ways."""
    if refunded not in _refunders:
        _refunders.append(refunded)


def left_alone(entry: LedgerEntry) -> str:
    if (back := sum(refunded(entry) for refunded in _refunders)) > 0:
        return (
            f"{entry.faction.campaign.money(back)} of this has already come back, by a correction "
            "or a cancelled training. Reverse that entry too, or the faction gets it twice."
        )
    words = entry.faction.campaign.words
    return LEFT_ALONE.get(entry.kind, "Nothing else changes.").format(words=words)
