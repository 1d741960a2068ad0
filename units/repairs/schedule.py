"""The repairs' part in the clock, and in undoing an advance."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from campaign.clock.plan import Happening, Phase, Plan, Tone
from campaign.clock.undoing import Objection
from campaign.models import Advance
from units.models import Repair
from units.names import abridged
from units.repairs.condition import square
from units.repairs.crews import recrew
from units.repairs.services import complete


class Workshop:
    """The clock's `Schedule` for repairs."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.due: dict[int, list[Repair]] = defaultdict(list)
        self.done: list[Repair] = []
        if plan.campaign.system.repairs:
            in_hand = Repair.objects.filter(status=Repair.Status.IN_HAND)
            for repair in in_hand.filter(unit__faction__in=plan.books).select_related("unit"):
                self.due[max(repair.ready_day, plan.from_day + 1)].append(repair)

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.REPAIRS: self._finish}

    def next_day(self, after: int) -> int | None:
        return min(self.due, default=None)

    def save(self, advance: Advance) -> None:
        for repair in self.done:
            repair.advance = advance
            complete(repair, self.plan.campaign)

    def _finish(self, day: int) -> None:
        for repair in self.due.pop(day, []):
            self.done.append(repair)
            self.plan.happenings.append(
                Happening(
                    day=day,
                    faction=self.plan.books[repair.unit.faction_id].faction,
                    tone=Tone.GOOD,
                    label="Repaired",
                    foretold=f"Repairs end for {repair.unit}.",
                    detail=f"{repair.summary}.",
                    told=f"The repairs to {repair.unit} were finished.",
                )
            )


class RepairUndoer:
    """A repair's payment is the ledger's to object to."""

    def __init__(self, advance: Advance) -> None:
        self.campaign, self.day = advance.campaign, advance.from_day
        self.finished = list(advance.repairs.select_related("unit__faction"))
        repairs = Repair.objects.filter(unit__faction__campaign=self.campaign)
        self.later = repairs.filter(day__gt=self.day)

    def objections(self) -> Iterator[Objection]:
        for repair in self.later.filter(status=Repair.Status.IN_HAND).select_related("unit"):
            unit = repair.unit
            yield Objection(
                f"Repairs begun since: {unit}.", "Cancel them.", unit.get_absolute_url()
            )
        for repair in self.finished:
            unit = repair.unit
            if unit.in_battle:
                remedy = "Call the battle off."
                yield Objection(f"In a battle since: {unit}.", remedy, unit.get_absolute_url())
            elif unit.condition != repair.after:
                remedy = "Mark the damage as it was when its repairs ended."
                yield Objection(f"Damage changed since: {unit}.", remedy, unit.get_absolute_url())

    def effects(self) -> Iterator[str]:
        if self.finished:
            yield f"Under repair again: {abridged([repair.unit for repair in self.finished])}."

    def undo(self) -> None:
        self.later.update(day=self.day)
        for repair in self.finished:
            unit = repair.unit
            unit.condition, unit.repair_day = repair.before, repair.ready_day
            if repair.old_crew:
                recrew(unit, self.campaign, repair.old_crew)
            square(unit, self.campaign)
            unit.save(update_fields=["condition", "wounds", "repair_day"])
            repair.status, repair.advance = Repair.Status.IN_HAND, None
            repair.save()
