"""What each step of a day does to one faction's units."""

from collections import Counter, defaultdict
from functools import partial

from campaign.clock.plan import Books, Plan, Tone
from campaign.models import Campaign, LedgerEntry
from rules.sheets import Discipline
from rules.words import counted
from rules.working import Figure
from units.models import Unit
from units.payroll.accounts import Account
from units.payroll.policies import Method, PayChoice
from units.payroll.tidings import all_of, few_of, tell
from units.payroll.wages import Wage, pay_month, upkeep_due


class Force:
    """One faction's serving units, as a plan runs."""

    def __init__(
        self, plan: Plan, books: Books, accounts: list[Account], choice: PayChoice
    ) -> None:
        self.plan = plan
        self.campaign = plan.campaign
        self.books = books
        self.faction = books.faction
        self._tell = partial(tell, plan, books)
        self.accounts = accounts
        self.choice = choice
        self.wounded = [account for account in accounts if account.wounds]
        # The last month's wages, while the next month's can only be the same. Most months' are.
        self.usual_wages: list[Wage] = []
        self.usual_cost = 0
        self.payments: list[tuple[LedgerEntry, list[Wage]]] = []
        self.just_unpaid: set[int] = set()
        self.trainees: dict[int, list[Account]] = defaultdict(list)  # By the day they finish.
        tomorrow = plan.from_day + 1
        for account in accounts:
            if not self.faction.keeps_books:
                # Debts and training are left over from before it gave up its books.
                account.arrears = account.missed_pay_days = 0
            if account.status == Unit.Status.TRAINING and account.paused_day is None:
                ready_day = account.ready_day if self.faction.keeps_books else tomorrow
                self.trainees[max(ready_day, tomorrow)].append(account)
        if self.faction.keeps_books:
            books.budget.append(_upkeep(self.campaign, accounts))
            books.owed += sum(account.arrears for account in accounts)

    def train(self, day: int) -> None:
        if not (trained := self.trainees.pop(day, [])):
            return
        self.usual_wages = []
        for account in trained:
            account.status = Unit.Status.READY
            account.ready_day = account.payroll_day = min(account.ready_day, day)
        foretold = f"Training ends for {few_of(trained)}."
        told = f"{all_of(trained)} finished training."
        self._tell(day, Tone.GOOD, "Trained", foretold, told, trained)

    def pay(self, day: int) -> None:
        if not self.faction.keeps_books:
            return
        if self.usual_wages and self.usual_cost <= self.books.balance:
            self._post_pay(day, self.usual_wages, self.usual_cost, paid=len(self.usual_wages))
            return
        month_start = self.plan.pay_days[day]
        queue = self.choice.queue(self.accounts, self.campaign)
        wages = pay_month(queue, month_start, self._purse(month_start))
        unpaid = [wage.account for wage in wages if wage.missed]
        self.just_unpaid = {account.unit_id for account in unpaid}
        self.usual_wages = []
        if not wages:
            return
        paid = [wage.paid for wage in wages if wage.paid]
        cost = sum(paid)
        self._post_pay(day, wages, cost, paid=len(paid), unpaid=len(unpaid))
        back_pay = cost - sum(wage.upkeep for wage in wages if not wage.missed)
        self._tell_of_pay(day, cost, back_pay, unpaid)
        if not back_pay and self._is_settled(month_start):
            self.usual_wages, self.usual_cost = wages, cost

    def desert(self, day: int) -> None:
        if self.usual_wages:
            return  # Nobody is owed anything.
        deserters, stood_down = [], []
        for account in self.accounts:
            if not account.arrears or account.status != Unit.Status.READY:
                continue
            discipline = self._discipline(account, account.missed_pay_days)
            if discipline == Discipline.DESERTS and not account.in_battle:
                account.status = Unit.Status.UNCONTROLLED
                deserters.append(account)
            elif discipline == Discipline.STANDS_DOWN and self._has_just_stood_down(account):
                stood_down.append(account)
        if deserters:
            self.accounts = [each for each in self.accounts if each.status in Unit.SERVING]
            foretold = f"{few_of(deserters)} will desert for want of pay."
            told = f"{all_of(deserters)} deserted {self.faction} for want of pay."
            self._tell(day, Tone.BAD, "Desertion", foretold, told, deserters)
        if stood_down:
            foretold = f"{few_of(stood_down)} will stand down until paid."
            told = f"{all_of(stood_down)} stood down until paid."
            self._tell(day, Tone.BAD, "Stood down", foretold, told, stood_down)

    def recover(self, day: int) -> None:
        rules, house_rules = self.campaign.system.units, self.campaign.house_rules
        healed = []
        for account in self.wounded:
            if account.wounds and not account.in_battle and self._is_paid_up(account, day):
                wounds = rules.wounds_after_pay(account.sheet, account.wounds, house_rules)
                if wounds < account.wounds:
                    account.wounds = wounds
                    healed.append(account)
        if healed:
            foretold = f"{few_of(healed)} will recover from {self.campaign.words.wounds}."
            told = f"{all_of(healed)} recovered from {self.campaign.words.wounds}."
            self._tell(day, Tone.GOOD, "Recovery", foretold, told, healed)

    def _purse(self, month_start: int) -> int:
        """What the faction will spend on pay, at most."""
        treasury = self.books.balance
        if self.choice.method == Method.DEBT:
            return upkeep_due(self.accounts, month_start) + self._owed()
        if self.choice.method == Method.ARREARS:
            return treasury if upkeep_due(self.accounts, month_start) <= treasury else 0
        return treasury

    def _owed(self) -> int:
        return sum(account.arrears for account in self.accounts)

    def _is_settled(self, month_start: int) -> bool:
        """Whether nobody is owed anything, and every trained unit is on the payroll."""
        ready = Unit.Status.READY
        return not any(
            account.arrears or (account.status == ready and account.payroll_day > month_start)
            for account in self.accounts
        )

    def _post_pay(
        self, day: int, wages: list[Wage], cost: int, *, paid: int, unpaid: int = 0
    ) -> None:
        shortfall = f", {unpaid:,} unpaid" if unpaid else ""
        memo = f"Pay for {self.plan.month_settled(day)} ({counted(len(wages), 'unit')}{shortfall})"
        entry = self.plan.post(self.books, day, LedgerEntry.Kind.PAY, -cost, memo)
        self.payments.append((entry, wages))
        if paid:
            foretold = f"{self.campaign.money(cost)} is paid to {counted(paid, 'unit')}."
            self._tell(day, Tone.ROUTINE, "Pay", foretold)

    def _tell_of_pay(self, day: int, cost: int, back_pay: int, unpaid: list[Account]) -> None:
        money, month = self.campaign.money, self.plan.month_settled(day)
        borrowed = cost > 0 > self.books.balance
        if (unpaid or borrowed) and self.books.runs_dry is None:
            self.books.runs_dry = day
        if back_pay:
            foretold = f"The pay includes {money(back_pay)} of arrears."
            told = f"{self.faction} paid {money(back_pay)} of arrears."
            self._tell(day, Tone.GOOD, "Arrears", foretold, told)
        if borrowed:
            debt = money(-self.books.balance)
            foretold = f"Paying everyone leaves a debt of {debt}."
            told = f"{self.faction} borrowed to pay for {month}, and was {debt} in debt."
            self._tell(day, Tone.WARN, "Debt", foretold, told)
        if unpaid:
            owed = money(self._owed())
            foretold = f"There is no pay for {few_of(unpaid)}. The arrears come to {owed}."
            told = f"{all_of(unpaid)} went unpaid for {month}. {self.faction} owed {owed} in all."
            self._tell(day, Tone.WARN, "Unpaid", foretold, told, unpaid)

    def _is_paid_up(self, account: Account, day: int) -> bool:
        """R46: it drew the pay for the month that has just ended, and is owed nothing."""
        on_payroll = account.payroll_day <= self.plan.pay_days[day]
        return not self.faction.keeps_books or (on_payroll and not account.arrears)

    def _has_just_stood_down(self, account: Account) -> bool:
        return (
            account.unit_id in self.just_unpaid
            and self._discipline(account, account.missed_pay_days - 1) != Discipline.STANDS_DOWN
        )

    def _discipline(self, account: Account, missed_pay_days: int) -> Discipline:
        rules = self.campaign.system.units
        return rules.discipline(account.sheet, missed_pay_days, self.campaign.house_rules)


def _upkeep(campaign: Campaign, accounts: list[Account]) -> Figure:
    """What a full month of the trained units costs."""
    ready = [account for account in accounts if account.status == Unit.Status.READY]
    kinds = Counter((account.design_name, account.sheet.pay) for account in ready)
    terms = [f"{count} × {name} at {campaign.money(pay)}" for (name, pay), count in kinds.items()]
    amount = -sum(account.sheet.pay for account in ready)
    working = " + ".join(terms) or "no unit is trained yet"
    label = campaign.words.pay.capitalize()
    return Figure("upkeep", label, amount, campaign.money(amount), f"{working}.")
