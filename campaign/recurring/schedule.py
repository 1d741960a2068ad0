from collections.abc import Callable, Mapping

from django.db.models import Q

from campaign.clock.plan import Books, Happening, Phase, Plan, Tone
from campaign.models import Advance, LedgerEntry, RecurringPayment, Transfer
from rules.money import format_money
from rules.working import Figure


class Recurring:
    """The clock's `Schedule` for recurring payments, which follow income and precede wages.

    Each is paid in full, into debt if need be. So a faction's forecast never depends on
    another's treasury, and tells its players nothing about it.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        payments = plan.campaign.recurring_payments.select_related("source", "target")
        self.payments = list(payments.filter(Q(source__in=plan.books) | Q(target__in=plan.books)))
        self.treasuries = {books.faction.pk: books for books in plan.treasuries}
        self.transfers: list[tuple[LedgerEntry, LedgerEntry]] = []
        self._budget(plan.campaign.calendar.next_pay_day(plan.from_day))

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.INCOME: self._pay}

    def next_day(self, after: int) -> None:
        """They fall due only on pay days."""

    def save(self, advance: Advance) -> None:
        Transfer.objects.bulk_create(
            Transfer(sent=sent, received=received) for sent, received in self.transfers
        )

    def _sides(self, payment: RecurringPayment) -> list[tuple[Books, int, str]]:
        """What it does to each treasury in the plan, and under what words, the payer's first."""
        source, target, memo = payment.source, payment.target, payment.memo
        sides = (
            (source, -payment.amount, f"To {target}: {memo}" if target else memo),
            (target, payment.amount, f"From {source}: {memo}" if source else memo),
        )
        return [
            (self.treasuries[faction.pk], amount, words)
            for faction, amount, words in sides
            if faction and faction.pk in self.treasuries
        ]

    def _budget(self, pay_day: int) -> None:
        currency = self.plan.campaign.currency
        sides = [
            side for each in self.payments if each.covers(pay_day) for side in self._sides(each)
        ]
        for books in self.treasuries.values():
            if terms := [(amount, memo) for whose, amount, memo in sides if whose is books]:
                total = sum(amount for amount, _ in terms)
                text = format_money(total, currency, signed=True)
                working = "; ".join(
                    f"{format_money(amount, currency, signed=True)} ({memo})"
                    for amount, memo in terms
                )
                books.budget.append(Figure("recurring", "Recurring", total, text, f"{working}."))

    def _pay(self, day: int) -> None:
        if day not in self.plan.pay_days:
            return
        payers = {}
        for payment in self.payments:
            if not payment.covers(day):
                continue
            between_factions = payment.source and payment.target
            kind = LedgerEntry.Kind.TRANSFER if between_factions else LedgerEntry.Kind.RECURRING
            entries = []
            for books, amount, memo in self._sides(payment):
                entries.append(self.plan.post(books, day, kind, amount, memo))
                way = "comes in" if amount > 0 else "goes out"
                foretold = f"{memo}. {self.plan.campaign.money(abs(amount))} {way}."
                self._tell(books, day, Tone.ROUTINE, kind.label, foretold)
                if amount < 0:
                    payers[books.faction.pk] = books
            if len(entries) > 1:
                self.transfers.append((entries[0], entries[1]))
        for books in payers.values():
            if books.balance < 0 and books.runs_dry is None:
                books.runs_dry = day
                debt = self.plan.campaign.money(-books.balance)
                foretold = f"Recurring payments leave the treasury {debt} in debt."
                self._tell(books, day, Tone.WARN, "Overdrawn", foretold)

    def _tell(self, books: Books, day: int, tone: Tone, label: str, foretold: str) -> None:
        self.plan.happenings.append(
            Happening(day=day, faction=books.faction, tone=tone, label=label, foretold=foretold)
        )
