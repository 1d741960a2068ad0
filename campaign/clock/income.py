from collections.abc import Callable, Mapping

from campaign.clock.plan import Happening, Phase, Plan, Tone
from campaign.models import Advance, LedgerEntry
from rules.money import format_money
from rules.working import Figure


class Income:
    """Each faction's monthly income, which arrives on pay day before the units are paid."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        for books in plan.treasuries:
            income = books.faction.monthly_income
            text = format_money(income, plan.campaign.currency, signed=True)
            working = "set by the GM. It arrives on the first day of each month."
            books.budget.append(Figure("income", "Income", income, text, working))

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.INCOME: self._collect}

    def next_day(self, after: int) -> None:
        """Income comes only on pay days."""

    def save(self, advance: Advance) -> None:
        """Income changes nothing but the ledger."""

    def _collect(self, day: int) -> None:
        plan = self.plan
        if day not in plan.pay_days:
            return
        memo = f"Income for {plan.month_settled(day)}"
        for books in plan.treasuries:
            if income := books.faction.monthly_income:
                plan.post(books, day, LedgerEntry.Kind.INCOME, income, memo)
                plan.happenings.append(
                    Happening(
                        day=day,
                        faction=books.faction,
                        tone=Tone.ROUTINE,
                        label="Income",
                        foretold=f"{plan.campaign.money(income)} comes in.",
                    )
                )
