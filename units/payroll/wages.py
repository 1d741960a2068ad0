"""Who is paid what, out of a treasury that may not stretch to everyone."""

from collections.abc import Sequence

from msgspec import Struct

from units.models import Unit
from units.payroll.accounts import Account


class Wage(Struct, gc=False):
    account: Account
    upkeep: int
    paid: int = 0
    arrears: int = 0  # Still owed afterwards.
    missed: bool = False  # Whether the month's upkeep went unpaid.


def upkeep_due(accounts: Sequence[Account], month_start: int) -> int:
    return sum(
        account.sheet.pay
        for account in accounts
        if account.status == Unit.Status.READY and account.payroll_day <= month_start
    )


def pay_month(accounts: Sequence[Account], month_start: int, treasury: int) -> list[Wage]:
    """Pay the month's upkeep in the order given, then arrears with whatever is left.

    Upkeep comes first so that no unit falls further behind while another is catching up.
    """
    wages = []
    ready = Unit.Status.READY
    for account in accounts:
        due = account.status == ready and account.payroll_day <= month_start
        wage = Wage(account, account.sheet.pay if due else 0)
        if wage.upkeep and wage.upkeep > treasury:
            wage.missed = True
            account.arrears += wage.upkeep
            account.missed_pay_days += 1
        else:
            wage.paid = wage.upkeep
            treasury -= wage.paid
        if wage.upkeep or account.arrears:
            wages.append(wage)
    _settle(wages, treasury)
    return wages


def pay_arrears(accounts: Sequence[Account], treasury: int) -> list[Wage]:
    """Pay what can be paid of the arrears, between pay days."""
    wages = [Wage(account, 0) for account in accounts if account.arrears]
    _settle(wages, treasury)
    return [wage for wage in wages if wage.paid]


def _settle(wages: Sequence[Wage], treasury: int) -> None:
    """Clear arrears by whole months, since part of a month buys no loyalty."""
    for wage in wages:
        account = wage.account
        if account.arrears and treasury > 0:
            months_owed = max(account.missed_pay_days, 1)
            months = min(treasury * months_owed // account.arrears, months_owed)
            amount = account.arrears * months // months_owed
            account.arrears -= amount
            account.missed_pay_days = min(account.missed_pay_days, months_owed - months)
            wage.paid += amount
            treasury -= amount
        wage.arrears = account.arrears
