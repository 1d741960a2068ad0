"""The units' part in the clock: training, pay, desertion, recovery and replacements."""

from collections.abc import Callable, Mapping
from functools import partial

from campaign.clock.plan import Phase, Plan
from campaign.models import Advance
from units.models import Unit, UnitChange
from units.payroll.accounts import accounts_read, accounts_write
from units.payroll.force import Force
from units.payroll.lines import pay_lines_write
from units.payroll.policies import PayChoice, choices_write, standing_choices
from units.replacements.depot import Depot


class Payroll:
    """The clock's `Schedule` for units."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        by_faction = accounts_read(plan.books)
        self.accounts = [account for accounts in by_faction.values() for account in accounts]
        standing = standing_choices(plan.books)
        self.new_choices = {
            choice.faction_id: choice
            for choice in plan.choices
            if isinstance(choice, PayChoice) and choice != standing[choice.faction_id]
        }
        choices = standing | self.new_choices
        self.forces = [
            Force(plan, books, by_faction[pk], choices[pk]) for pk, books in plan.books.items()
        ]
        self.depots = [Depot(plan, books, by_faction[pk]) for pk, books in plan.books.items()]

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {
            Phase.TRAINING: self._train,
            Phase.PAY: partial(self._on_pay_day, Force.pay),
            Phase.DESERTION: partial(self._on_pay_day, Force.desert),
            Phase.RECOVERY: partial(self._on_pay_day, Force.recover),
            Phase.REPLACEMENTS: self._rest,
        }

    def next_day(self, after: int) -> int | None:
        trained = (day for force in self.forces for day in force.trainees)
        rested = (day for depot in self.depots for day in depot.days)
        return min((*trained, *rested), default=None)

    def save(self, advance: Advance) -> None:
        pay_lines_write(payment for force in self.forces for payment in force.payments)
        choices_write(advance, self.new_choices.values())
        accounts_write(self.accounts)
        UnitChange.objects.bulk_create(
            UnitChange(
                advance=advance,
                unit_id=account.unit_id,
                before={name: account.was(name) for name in after},
                after=after,
            )
            for account in self.accounts
            if (after := account.changes())
        )
        # A change to the same ready day marks a unit that sat the advance out, for its undo.
        UnitChange.objects.bulk_create(
            UnitChange(advance=advance, unit_id=account.unit_id, before=same, after=same)
            for account in self.accounts
            if account.paused_day is not None and account.status == Unit.Status.TRAINING
            for same in [{"ready_day": account.ready_day}]
        )

    def _train(self, day: int) -> None:
        for force in self.forces:
            force.train(day)

    def _rest(self, day: int) -> None:
        for depot in self.depots:
            depot.regroup(day)
            depot.replace(day)

    def _on_pay_day(self, step: Callable[[Force, int], None], day: int) -> None:
        if day in self.plan.pay_days:
            for force in self.forces:
                step(force, day)
