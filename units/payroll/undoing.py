"""The units' part in undoing an advance."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from django.db.models import F, Q, Sum
from django.urls import reverse

from campaign.clock.undoing import Objection
from campaign.models import Advance, LedgerEntry
from rules.words import counted
from units.corrections.books import standing_adjustments
from units.loading import with_sheets
from units.models import PayLine, Unit, UnitChange
from units.names import abridged
from units.payroll.accounts import values_write
from units.training.courses import courses_hasten

BULKY = ("answers", "sheet_data")
BULKY_OF_UNIT = tuple(f"unit__{name}" for name in BULKY)

Hindrance = tuple[Unit, str, str]  # A unit, what it has done since, and the remedy.


class UnitUndoer:
    def __init__(self, advance: Advance) -> None:
        self.advance = advance
        self.campaign = advance.campaign
        self.days = advance.to_day - advance.from_day
        self.units = Unit.objects.filter(faction__campaign=self.campaign).defer(*BULKY)
        self.active = self.units.exclude(status__in=Unit.RETIRED)
        moved = advance.unit_changes.filter(after__has_key="status").values("unit")
        self.unmoved = self.units.exclude(pk__in=moved)  # The advance left their status alone.

    @cached_property
    def changes(self) -> list[UnitChange]:
        return [change for change in self._rows if change.before != change.after]

    @cached_property
    def resumed(self) -> list[Unit]:
        """Those that sat the advance out, and whose ready day has since moved on by its days."""
        return [
            row.unit
            for row in self._rows
            if row.before == row.after
            and row.unit.ready_day >= row.after["ready_day"] + self.days
            and (row.unit.paused_day is None or row.unit.paused_day > self.advance.from_day)
        ]

    @cached_property
    def _rows(self) -> list[UnitChange]:
        changes = self.advance.unit_changes.select_related("unit").order_by("unit")
        return list(changes.defer(*BULKY_OF_UNIT))

    def objections(self) -> Iterator[Objection]:
        """One for all the units that have built on the advance in the same way."""
        alike = defaultdict(list)
        seen = set()
        for unit, deed, remedy in self._hindrances():
            if unit.pk not in seen:
                seen.add(unit.pk)
                alike[deed, remedy].append(unit)
        for (deed, remedy), units in alike.items():
            if len(units) == 1:
                url = reverse("unit-detail", args=[self.campaign.pk, units[0].pk])
            else:
                url = reverse("unit-list", args=[self.campaign.pk])
            yield Objection(f"{deed}: {abridged(units)}.", remedy, url)

    def effects(self) -> Iterator[str]:
        alike = defaultdict(list)
        for change in self.changes:
            if status := change.before.get("status"):
                training = status == Unit.Status.TRAINING
                alike["Back in training" if training else "Back from desertion"].append(change.unit)
            if "wounds" in change.before:
                alike[f"{self.campaign.words.wounded.capitalize()} again"].append(change.unit)
            if "arrears" in change.before:
                alike["Arrears as they were"].append(change.unit)
        for effect, units in alike.items():
            yield f"{effect}: {abridged(units)}."
        if self.resumed:
            sooner = counted(self.days, "day")
            yield f"Ready {sooner} sooner, as the pause was shorter: {abridged(self.resumed)}."
        if count := self.advance.pay_policies.count():
            yield f"The choice of whom to pay is forgotten for {counted(count, 'faction')}."

    def undo(self) -> None:
        values_write((change.unit_id, change.before) for change in self.changes)
        self._keep_standing()
        courses_hasten(self.units.filter(pk__in=[unit.pk for unit in self.resumed]), self.days)
        day = self.advance.from_day
        self.units.filter(rest_day__gt=day).update(rest_day=day)

    def _keep_standing(self) -> None:
        """Its old wounds must not finish off a unit that has since been made frailer."""
        healed = self.advance.unit_changes.filter(before__has_key="wounds").values("unit")
        units = with_sheets(self.units.filter(pk__in=healed, status__in=Unit.SERVING))
        values_write(
            (unit.pk, {"wounds": unit.sheet.toughness - 1}) for unit in units if not unit.strength
        )

    def _hindrances(self) -> Iterator[Hindrance]:
        day = self.advance.from_day
        raised = f"Recruited{'' if self.campaign.customs.regroups else ' or re-formed'} since"
        for unit in self.active.filter(courses__day__gt=day, courses__entry__voided=False):
            yield unit, raised, "Cancel the training, or disband."
        for change in self.changes:
            if facts := self._altered(change):
                yield change.unit, "Changed since", f"Set {' and '.join(facts)}."
            elif change.unit.in_battle and change.after.keys() & {"status", "wounds"}:
                yield change.unit, "In a battle since", "Call the battle off."
        yield from self._over_pay()
        yield from self._over_training()

    def _over_pay(self) -> Iterator[Hindrance]:
        day = self.advance.from_day
        payments = LedgerEntry.objects.filter(
            faction__campaign=self.campaign,
            faction__keeps_books=True,
            kind=LedgerEntry.Kind.ARREARS,
            day__gt=day,
            voided=False,
        )
        back_pay = PayLine.objects.filter(
            entry__in=payments, entry__faction=F("unit__faction")
        ).exclude(unit__status__in=Unit.RETIRED)
        # The undo voids these payments, so what they cleared must be owed again.
        rewound = self.advance.unit_changes.filter(before__has_key="arrears").values("unit")
        for line in back_pay.exclude(unit__in=rewound).select_related("unit").defer(*BULKY_OF_UNIT):
            if line.unit.arrears < line.owed_before:
                owed = self.campaign.money(line.owed_before)
                yield line.unit, "Arrears paid since", f"Set the arrears back to {owed}."
        adjustments = standing_adjustments(self.campaign).filter(day__gt=day)
        corrected = adjustments.values("unit").annotate(net=Sum("amount")).exclude(net=0)
        for unit in self.active.filter(pk__in=corrected.values("unit")):
            yield unit, "Pay corrected since", "Correct the figures back to what they were."
        lines = PayLine.objects.filter(entry__advance=self.advance)
        # A long advance has many lines for each unit, so they are read only once.
        payers = list(lines.values_list("unit", "entry__faction").order_by().distinct())
        owners = dict(self.units.values_list("pk", "faction").order_by())
        given = {pk for pk, faction in payers if owners[pk] != faction}
        for unit in self.units.filter(pk__in=given):
            yield unit, "With another faction since", "Give back to the faction that paid."
        gone = set(self.unmoved.exclude(status__in=Unit.SERVING).values_list("pk", flat=True))
        for unit in self.units.filter(pk__in=gone.intersection(pk for pk, _ in payers)):
            yield unit, "Paid in the advance, and out of service since", "Restore to service."

    def _over_training(self) -> Iterator[Hindrance]:
        day = self.advance.from_day
        for unit in self.active.filter(status=Unit.Status.TRAINING, paused_day__gt=day):
            yield unit, "Training paused since", "Resume the training."
        began = Q(status=Unit.Status.TRAINING, training_day__gt=day)
        began &= ~Q(pk__in=[unit.pk for unit in self.resumed])
        ended = Q(status=Unit.Status.READY, ready_day__gt=day)
        date = self.campaign.calendar.format(day)
        for unit in self.unmoved.filter(began | ended):
            yield unit, "Training changed since", f"Set the ready date to {date}."

    def _altered(self, change: UnitChange) -> list[str]:
        """What must be set back for the unit to be as the advance left it."""
        unit, after = change.unit, change.after
        facts = []
        for name, value in after.items():
            if getattr(unit, name) == value:
                continue
            match name:
                case "status":
                    facts.append(f"the status back to {Unit.Status(value).label}")
                case "wounds":
                    gauge = self.campaign.words.gauge
                    then = gauge.read(unit.sheet.toughness, value).value
                    facts.append(f"the {gauge.noun} back to {then}")
                case "arrears":
                    facts.append(f"the arrears back to {self.campaign.money(value)}")
                case "missed_pay_days":
                    facts.append(f"the missed pay days back to {value}")
                case "ready_day":
                    facts.append(f"the ready date back to {self.campaign.calendar.format(value)}")
        return facts
