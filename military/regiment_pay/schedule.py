from collections.abc import Callable, Mapping

from campaign.clock.plan import Books, Happening, Phase, Plan, Tone
from campaign.models import Advance, LedgerEntry
from military.models import World
from military.models.regiment_pay import RegimentWage
from military.regiment_pay.bills import Bill, bills_of
from rules.words import counted
from rules.working import Figure


class RegimentPay:
    """The clock's `Schedule` for regiments' pay, which follows that of the units.

    Regiments are paid in full, into debt if need be. So all that pay does is in the ledger,
    and undoing an advance needs nothing more than voiding its entries.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.bills: list[Bill] = []
        self.has_paid = False
        if world := World.objects.filter(campaign=plan.campaign, pays_regiments=True).first():
            factions = (books.faction for books in plan.treasuries)
            self.bills = [
                each for each in bills_of(world, factions, world.pay_rates) if each.amount
            ]
        for bill in self.bills:
            text = plan.campaign.money(-bill.amount)
            figure = Figure("regiments", "Regiments", -bill.amount, text, f"{bill.working}.")
            plan.books[bill.faction.pk].budget.append(figure)

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.REGIMENT_PAY: self._pay}

    def next_day(self, after: int) -> None:
        """Regiments are paid only on pay days."""

    def save(self, advance: Advance) -> None:
        if not self.has_paid:
            return
        RegimentWage.objects.bulk_create(
            RegimentWage(
                advance=advance,
                faction=bill.faction,
                state_name=wage.state_name,
                regiment_name=wage.regiment_name,
                amount=wage.amount,
                working=bill.working_of(wage.troops),
            )
            for bill in self.bills
            for wage in bill.wages
        )

    def _pay(self, day: int) -> None:
        plan = self.plan
        if day not in plan.pay_days:
            return
        self.has_paid = True
        for bill in self.bills:
            if plan.may_stop:  # A forecast must not fail, but an advance may.
                bill.check()
            books = plan.books[bill.faction.pk]
            regiments = counted(len(bill.wages), "regiment")
            memo = f"Pay for {plan.month_settled(day)} ({regiments})"
            plan.post(books, day, LedgerEntry.Kind.REGIMENTS, -bill.amount, memo)
            foretold = f"{plan.campaign.money(bill.amount)} is paid to {regiments}."
            self._tell(books, day, Tone.ROUTINE, "Regiments", foretold)
            if books.balance < 0:
                self._tell_of_debt(books, day)

    def _tell_of_debt(self, books: Books, day: int) -> None:
        if books.runs_dry is None:
            books.runs_dry = day
        debt, month = self.plan.campaign.money(-books.balance), self.plan.month_settled(day)
        foretold = f"Regiments are always paid in full, which leaves a debt of {debt}."
        told = f"{books.faction} borrowed to pay its regiments for {month}, and was {debt} in debt."
        self._tell(books, day, Tone.WARN, "Debt", foretold, told)

    def _tell(
        self, books: Books, day: int, tone: Tone, label: str, foretold: str, told: str = ""
    ) -> None:
        self.plan.happenings.append(
            Happening(
                day=day, faction=books.faction, tone=tone, label=label, foretold=foretold, told=told
            )
        )
