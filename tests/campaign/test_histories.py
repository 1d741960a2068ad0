"""What must hold after any history of a campaign."""

from contextlib import contextmanager, suppress

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaign.clock.planner import forecast, plan_until
from campaign.clock.rewind import last_advance
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balances, statement
from campaign.ledger.services import ledger_post_by_hand, ledger_reverse_by_hand, ledger_transfer
from campaign.models import Advance, ChronicleEntry, LedgerEntry
from campaign.recurring.services import recurring_save
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import FOOTMEN, DesignFactory, FactionFactory, UnitFactory
from units.models import PayLine, Unit
from units.payroll.policies import Method, PayChoice, standing_choices
from units.payroll.services import arrears_pay
from units.recruits.overrides import unit_override
from units.recruits.services import units_recruit
from units.training.services import training_pause, training_resume

KINDS = (FOOTMEN, {"race": "human_skeleton"}, {"race": "goblin", "mount": "worg"})


class War:
    """Each deed takes two numbers, from which it picks whom to act on and by how much."""

    def __init__(self, gm):
        self.gm, self.campaign = gm, gm.campaign
        self.designs = [DesignFactory(campaign=gm.campaign, answers=kind) for kind in KINDS]
        self.factions = [
            FactionFactory(campaign=gm.campaign, treasury=400_00, monthly_income=10_00),
            FactionFactory(campaign=gm.campaign, treasury=30_00, monthly_income=8_00),
            FactionFactory(campaign=gm.campaign, keeps_books=False),
        ]
        for faction in self.factions:
            for design in self.designs:
                UnitFactory(faction=faction, design=design, answers=design.answers, wounds=1)
        self.recruit(0, 1)

    def faction(self, n):
        return self.factions[n % len(self.factions)]

    def pick(self, rows, n):
        if not (rows := list(rows)):
            raise Refusal("There is none.")
        return rows[n % len(rows)]

    def choices(self, n):
        first = frozenset([self.pick(self.factions[1].units.all(), n).pk])
        method = list(Method)[n % len(Method)]
        chosen = first if method == Method.CHOSEN else frozenset()
        return [PayChoice(self.factions[1].pk, method, chosen)]

    def recruit(self, n, m):
        design = self.pick(self.designs, m)
        days_left = (None, 45, 0, 10)[m % 4]
        units_recruit(
            actor=self.gm, faction=self.faction(n), design=design, days_left=days_left, waiver=True
        )

    def enter(self, n, m):
        ledger_post_by_hand(
            actor=self.gm, faction=self.faction(n), amount=(m - 30) * 1_50, memo="Luck"
        )

    def reverse(self, n, m):
        ledger_reverse_by_hand(actor=self.gm, entry=self.pick(live(LedgerEntry), n + m))

    def send(self, n, m):
        ledger_transfer(actor=self.gm, **self._payment(n, m))

    def recur(self, n, m):
        today = self.campaign.today
        days = {"first_day": today + n, "last_day": today + n + 3 * m}
        recurring_save(actor=self.gm, **self._payment(n, m), **days)

    def wound(self, n, m):
        unit = self.pick(Unit.objects.filter(status=Unit.Status.READY), n + m)
        unit_override(actor=self.gm, unit=unit, strength=1)

    def pause(self, n, m):
        unit = self.pick(Unit.objects.filter(status=Unit.Status.TRAINING), n + m)
        (training_resume if unit.is_paused else training_pause)(actor=self.gm, unit=unit)

    def settle_up(self, n, m):
        ledger_post_by_hand(actor=self.gm, faction=self.factions[1], amount=m * 1_00, memo="Alms")
        arrears_pay(actor=self.gm, faction=self.factions[1])

    def wait(self, n, m):
        advance(self.gm, days=m, choices=self.choices(n))

    def undo(self, n, m):
        if newest := last_advance(self.campaign):
            advance_undo(actor=self.gm, advance=newest)

    def _payment(self, n, m):
        ends = {"source": self.faction(n), "target": self.faction(n + 1)}
        return ends | {"amount": m * 25, "memo": "Tribute"}

    @contextmanager
    def after(self, history):
        with self.rolled_back():
            for deed, n, m in history:
                with suppress(Refusal):
                    deed(self, n, m)
            yield

    @contextmanager
    def rolled_back(self):
        try:
            with transaction.atomic():
                yield
                transaction.set_rollback(True)
        finally:
            self.campaign.refresh_from_db()

    def outcome(self):
        """All that a member could see, without the ids of what the clock wrote."""
        lines = PayLine.objects.filter(entry__voided=False)
        return [
            self.campaign.today,
            standing_choices(faction.pk for faction in self.factions),
            *Unit.objects.values(),
            *live(LedgerEntry).values("faction", "day", "kind", "amount", "memo"),
            *lines.values("entry__day", "unit", "upkeep", "paid", "arrears"),
            *live(ChronicleEntry).values("faction", "day", "text"),
        ]


def live(model):
    return model.objects.filter(voided=False)


def every_row():
    labels = ("campaign", "units", "military", "battles")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    return {model: {row["id"]: row for row in model.objects.values()} for model in models}


DEEDS = [War.recruit, War.enter, War.reverse, War.send, War.recur, War.wound, War.pause]
DEEDS += [War.settle_up, War.undo, War.wait, War.wait, War.wait]
numbers = st.integers(1, 60)
histories = st.lists(st.tuples(st.sampled_from(DEEDS), numbers, numbers), min_size=4, max_size=10)
strides = st.lists(st.integers(1, 70), min_size=2, max_size=4)
quickly = settings(
    max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def war(gm):
    return War(gm)


@quickly
@given(history=histories, strides=strides, n=numbers)
def test_many_small_advances_equal_one_big_one(war, history, strides, n):
    with war.after(history):
        with war.rolled_back():
            advance(war.gm, days=sum(strides), choices=war.choices(n))
            at_once = war.outcome()
        advance(war.gm, days=strides[0], choices=war.choices(n))
        for days in strides[1:]:
            advance(war.gm, days=days)
        assert war.outcome() == at_once


@quickly
@given(history=histories, days=st.integers(1, 200), n=numbers)
def test_the_preview_equals_the_result(war, history, days, n):
    with war.after(history):
        before, choices = war.outcome(), war.choices(n)
        plan = plan_until(war.campaign, war.factions, war.campaign.today + days, choices)
        assert war.outcome() == before
        moved = advance(war.gm, days=days, choices=choices)
        assert balances(war.factions) == {pk: books.balance for pk, books in plan.books.items()}
        posted = moved.ledgerentry_set.values_list("day", "amount", "memo")
        assert list(posted) == [(each.day, each.amount, each.memo) for each in plan.entries]
        told = moved.chronicleentry_set.reverse().values_list("day", "text")
        assert list(told) == [(each.day, each.told) for each in plan.happenings if each.told]


@quickly
@given(history=histories, strides=strides, n=numbers)
def test_undo_restores_the_campaign_exactly(war, history, strides, n):
    with war.after(history):
        rows, before = every_row(), war.outcome()
        ahead = forecast(war.campaign, war.factions).digest
        moves = [advance(war.gm, days=days, choices=war.choices(n + days)) for days in strides]
        for moved in reversed(moves):
            advance_undo(actor=war.gm, advance=moved)
        added = live(ChronicleEntry).exclude(pk__in=rows[ChronicleEntry])
        assert ["was undone" in entry.text for entry in added] == [True] * len(moves)
        added.delete()
        assert war.outcome() == before
        assert forecast(war.campaign, war.factions).digest == ahead
        assert not live(Advance).exclude(pk__in=rows[Advance])
        assert all(rows[model].items() <= now.items() for model, now in every_row().items())


@quickly
@given(history=histories)
def test_every_balance_equals_its_ledger_and_nothing_is_dated_ahead(war, history):
    with war.after([(War.wait, 0, 40), *history]):
        held = balances(war.factions)
        for faction in war.factions:
            entries = list(statement(war.gm, faction))
            assert held[faction.pk] == sum(entry.amount for entry in entries)
            assert held[faction.pk] == (entries[0].balance if entries else 0)
        for entry in live(LedgerEntry).filter(kind__in=LedgerEntry.ITEMISED):
            assert -entry.amount == sum(line.paid for line in entry.pay_lines.all())
        for model in (LedgerEntry, ChronicleEntry):
            assert not live(model).filter(day__gt=war.campaign.today)
