"""Telling a faction what a plan does to its units."""

from collections.abc import Sequence

from campaign.clock.plan import Books, Happening, Plan, Tone
from rules.words import counted, listed
from units.payroll.accounts import Account

MOST_NAMES = 3  # A forecast counts any more units than this, and names them apart.


def tell(
    plan: Plan,
    books: Books,
    day: int,
    tone: Tone,
    label: str,
    foretold: str,
    told: str = "",
    about: Sequence[Account] = (),
) -> None:
    plan.happenings.append(
        Happening(
            day=day,
            faction=books.faction,
            tone=tone,
            label=label,
            foretold=foretold,
            told=told,
            detail=f"They are {all_of(about)}." if len(about) > MOST_NAMES else "",
        )
    )


def all_of(accounts: Sequence[Account]) -> str:
    return listed(account.name for account in accounts)


def few_of(accounts: Sequence[Account]) -> str:
    return all_of(accounts) if len(accounts) <= MOST_NAMES else counted(len(accounts), "unit")
