"""What rest does for one faction's units, as a plan runs."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.text import Truncator

from campaign.clock.plan import Books, Plan, Tone
from campaign.models import LedgerEntry
from rules.sheets import Mending
from units.models import Unit
from units.payroll.accounts import Account
from units.payroll.tidings import all_of, few_of, tell
from units.replacements.selectors import next_due


class Depot:
    """Replacements fall on days that the unit's last battle fixed, however the clock is moved."""

    def __init__(self, plan: Plan, books: Books, accounts: Sequence[Account]) -> None:
        self.plan, self.books = plan, books
        self.due: dict[int, list[tuple[Account, Mending]]] = defaultdict(list)
        self.returning: dict[int, list[Account]] = defaultdict(list)
        self.has_warned = False
        rules, house_rules = plan.campaign.system.units, plan.campaign.house_rules
        for account in accounts:
            if account.return_day is not None and account.return_day > plan.from_day:
                self.returning[account.return_day].append(account)
            wants = account.wounds and account.takes_replacements and not account.in_battle
            if wants and (terms := rules.mending(account.sheet, house_rules)):
                self.due[next_due(account.rest_day, terms, plan.from_day)].append((account, terms))

    @property
    def days(self) -> list[int]:
        """Those on which it has work."""
        return [*self.due, *self.returning]

    def regroup(self, day: int) -> None:
        if back := self.returning.pop(day, []):
            foretold = f"{few_of(back)} will be back after breaking."
            told = f"{all_of(back)} came back after breaking."
            tell(self.plan, self.books, day, Tone.GOOD, "Regrouped", foretold, told, back)

    def replace(self, day: int) -> None:
        """The first recruited go first. Nothing is borrowed, and what is missed is not made up."""
        served, short, cost = [], [], 0
        counts: list[str] = []
        for account, terms in sorted(self.due.pop(day, []), key=lambda due: due[0].unit_id):
            if account.status not in Unit.SERVING:
                continue
            price = terms.price if self.books.faction.keeps_books else 0
            count = wanted = min(account.wounds, terms.most)
            if price:
                count = min(wanted, max(self.books.balance - cost, 0) // price)
            if count:
                account.wounds -= count
                cost += count * price
                served.append(account)
                each = f" × {self.plan.campaign.money(price)}" if price else ""
                counts.append(f"{account.name} ({count}{each})")
            if count < wanted:
                short.append(account)
            if account.wounds:
                self.due[day + terms.days].append((account, terms))
        if served:
            self._record(day, served, ", ".join(counts), cost)
        if short and not self.has_warned:
            self.has_warned = True
            foretold = f"There is too little money for the replacements of {few_of(short)}."
            tell(self.plan, self.books, day, Tone.WARN, "Short", foretold, "", short)

    def _record(self, day: int, served: list[Account], counts: str, cost: int) -> None:
        price = ""
        if cost:
            memo = Truncator(f"Replacements for {counts}").chars(LedgerEntry.LONGEST_MEMO)
            self.plan.post(self.books, day, LedgerEntry.Kind.REPLACEMENTS, -cost, memo)
            price = f" for {self.plan.campaign.money(cost)}"
        foretold = f"{few_of(served)} will take replacements{price}."
        told = f"{self.books.faction} took replacements{price}: {counts}."
        tell(self.plan, self.books, day, Tone.GOOD, "Replacements", foretold, told, served)
