"""The units' part in the clock: training, pay, desertion and recovery."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from campaign.clock.plan import Books, Happening, Phase, Plan, Tone
from campaign.models import Advance, Campaign, LedgerEntry
from rules.sheets import Discipline
from rules.words import counted, listed
from rules.working import Figure
from units.models import Unit, UnitChange
from units.payroll.accounts import Account, accounts_read, accounts_write
from units.payroll.lines import pay_lines_write
from units.payroll.wages import Wage, pay_month

MOST_NAMES = 3  # A forecast counts any more units than this, and names them apart.


class Payroll:
    """The clock's `Schedule` for units."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        by_faction = accounts_read(plan.books)
        self.accounts = [account for accounts in by_faction.values() for account in accounts]
        self.forces = [Force(plan, books, by_faction[pk]) for pk, books in plan.books.items()]

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {
            Phase.TRAINING: self._train,
            Phase.PAY: partial(self._on_pay_day, Force.pay),
            Phase.DESERTION: partial(self._on_pay_day, Force.desert),
            Phase.RECOVERY: partial(self._on_pay_day, Force.recover),
        }

    def next_day(self, after: int) -> int | None:
        return min((day for force in self.forces for day in force.trainees), default=None)

    def save(self, advance: Advance) -> None:
        pay_lines_write(payment for force in self.forces for payment in force.payments)
        accounts_write(self.accounts)
        UnitChange.objects.bulk_create(
            UnitChange(
                advance=advance,
                unit_id=account.unit_id,
                before={name: account.stored[name] for name in after},
                after=after,
            )
            for account in self.accounts
            if (after := account.changes())
        )

    def _train(self, day: int) -> None:
        for force in self.forces:
            force.train(day)

    def _on_pay_day(self, step: Callable[["Force", int], None], day: int) -> None:
        if day in self.plan.pay_days:
            for force in self.forces:
                step(force, day)


class Force:
    """One faction's serving units, as a plan runs."""

    def __init__(self, plan: Plan, books: Books, accounts: list[Account]) -> None:
        self.plan = plan
        self.campaign = plan.campaign
        self.books = books
        self.faction = books.faction
        self.accounts = accounts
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
        for account in trained:
            account.status = Unit.Status.READY
            account.ready_day = account.payroll_day = min(account.ready_day, day)
        foretold = f"Training ends for {_few(trained)}."
        told = f"{_all(trained)} finished training."
        self._tell(day, Tone.GOOD, "Trained", foretold, told, trained)

    def pay(self, day: int) -> None:
        if not self.faction.keeps_books:
            return
        wages = pay_month(self.accounts, self.plan.pay_days[day], self.books.balance)
        unpaid = [wage.account for wage in wages if wage.missed]
        self.just_unpaid = {account.unit_id for account in unpaid}
        if not wages:
            return
        money, month = self.campaign.money, self.plan.month_settled(day)
        paid = [wage.paid for wage in wages if wage.paid]
        shortfall = f", {len(unpaid):,} unpaid" if unpaid else ""
        memo = f"Pay for {month} ({counted(len(wages), 'unit')}{shortfall})"
        entry = self.plan.post(self.books, day, LedgerEntry.Kind.PAY, -sum(paid), memo)
        self.payments.append((entry, wages))
        if paid:
            foretold = f"{money(sum(paid))} is paid to {counted(len(paid), 'unit')}."
            self._tell(day, Tone.ROUTINE, "Pay", foretold)
        if back_pay := sum(wage.paid - (0 if wage.missed else wage.upkeep) for wage in wages):
            foretold = f"The pay includes {money(back_pay)} of arrears."
            told = f"{self.faction} paid {money(back_pay)} of arrears."
            self._tell(day, Tone.GOOD, "Arrears", foretold, told)
        if unpaid:
            if self.books.runs_dry is None:
                self.books.runs_dry = day
            owed = money(sum(wage.arrears for wage in wages))
            foretold = f"There is no pay for {_few(unpaid)}. The arrears come to {owed}."
            told = f"{_all(unpaid)} went unpaid for {month}. {self.faction} owed {owed} in all."
            self._tell(day, Tone.WARN, "Unpaid", foretold, told, unpaid)

    def desert(self, day: int) -> None:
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
            foretold = f"{_few(deserters)} will desert for want of pay."
            told = f"{_all(deserters)} deserted {self.faction} for want of pay."
            self._tell(day, Tone.BAD, "Desertion", foretold, told, deserters)
        if stood_down:
            foretold = f"{_few(stood_down)} will stand down until paid."
            told = f"{_all(stood_down)} stood down until paid."
            self._tell(day, Tone.BAD, "Stood down", foretold, told, stood_down)

    def recover(self, day: int) -> None:
        rules, house_rules = self.campaign.system.units, self.campaign.house_rules
        healed = []
        for account in self.accounts:
            if account.wounds and not account.in_battle and self._is_paid_up(account, day):
                wounds = rules.wounds_after_pay(account.sheet, account.wounds, house_rules)
                if wounds < account.wounds:
                    account.wounds = wounds
                    healed.append(account)
        if healed:
            foretold = f"{_few(healed)} will recover from wounds."
            told = f"{_all(healed)} recovered from wounds."
            self._tell(day, Tone.GOOD, "Recovery", foretold, told, healed)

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

    def _tell(
        self,
        day: int,
        tone: Tone,
        label: str,
        foretold: str,
        told: str = "",
        about: Sequence[Account] = (),
    ) -> None:
        self.plan.happenings.append(
            Happening(
                day=day,
                faction=self.faction,
                tone=tone,
                label=label,
                foretold=foretold,
                told=told,
                detail=f"They are {_all(about)}." if len(about) > MOST_NAMES else "",
            )
        )


def _all(accounts: Sequence[Account]) -> str:
    return listed(account.name for account in accounts)


def _few(accounts: Sequence[Account]) -> str:
    return _all(accounts) if len(accounts) <= MOST_NAMES else counted(len(accounts), "unit")


def _upkeep(campaign: Campaign, accounts: list[Account]) -> Figure:
    """What a full month of the trained units costs."""
    ready = [account for account in accounts if account.status == Unit.Status.READY]
    kinds = Counter((account.design_name, account.sheet.pay) for account in ready)
    terms = [f"{count} × {name} at {campaign.money(pay)}" for (name, pay), count in kinds.items()]
    amount = -sum(account.sheet.pay for account in ready)
    working = " + ".join(terms) or "no unit is trained yet"
    return Figure("upkeep", "Upkeep", amount, campaign.money(amount), f"{working}.")
