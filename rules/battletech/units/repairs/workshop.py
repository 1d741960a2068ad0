"""What each repair costs, how long it takes and what it puts right. All are Muster's own."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from rules.battletech.damage import Damage, Pilot
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import Location, RecordSheet
from rules.battletech.tables import ARMS, FATAL_WOUNDS, INWARD
from rules.money import COIN
from rules.questions import Answers
from rules.repairs import Job
from rules.sheets import Profile, Sheet
from rules.words import counted

TECHS, MEDICS = "techs", "medics"

# A job, and how doing it changes the damage.
Task = tuple[Job, Callable[[], object]]


def jobs(sheet: Sheet, condition: Profile, house_rules: Answers) -> Sequence[Job]:
    return [job for job, _ in _Survey(sheet, condition, HouseRules.of(house_rules)).tasks()]


def repaired(sheet: Sheet, condition: Profile, keys: Collection[str]) -> Profile:
    survey = _Survey(sheet, condition, HouseRules())
    for job, do in survey.tasks():
        if job.key in keys:
            do()
    return survey.damage.within(survey.mech).stored()


def wound_price(sheet: Sheet, house_rules: Answers) -> int:
    """As armour, which most damage is."""
    return RecordSheet.of(sheet.profile).tons * HouseRules.of(house_rules).armour_price * COIN


def _job(
    key: str, label: str, coins: int, days: int, working: str, trade: str = TECHS, needs: str = ""
) -> Job:
    price = coins * COIN
    return Job(
        key=key, label=label, price=price, days=days, working=working, trade=trade, needs=needs
    )


class _Survey:
    """A lost location is replaced whole, so it has no part in the other jobs."""

    def __init__(self, sheet: Sheet, condition: Profile, rules: HouseRules) -> None:
        self.mech = RecordSheet.of(sheet.profile)
        self.damage = Damage.of(condition).within(self.mech)
        self.lost = self.damage.lost_locations(self.mech)
        self.rules, self.tons = rules, self.mech.tons

    def tasks(self) -> list[Task]:
        damage, rules = self.damage, self.rules
        armour, structure = (damage.armour, damage.rear_armour), (damage.structure,)
        return [
            *self._points("armour", armour, rules.armour_price, rules.armour_a_day),
            *self._points("structure", structure, rules.structure_price, rules.structure_a_day),
            *self._locations(),
            *self._parts(),
            *self._ammunition(),
            *self._pilot(),
        ]

    def _points(
        self, key: str, layers: Sequence[dict[Location, int]], price: int, a_day: int
    ) -> Iterator[Task]:
        places = [(layer, at) for layer in layers for at in layer if at not in self.lost]
        if points := sum(layer[at] for layer, at in places):
            label = f"{key.capitalize()}, {counted(points, 'point')}"
            working = f"{points} × {self.tons} tons × {price:,}, at {a_day} points a day"
            job = _job(key, label, points * self.tons * price, ceil(points / a_day), working)
            yield job, lambda: [layer.pop(at) for layer, at in places]

    def _locations(self) -> Iterator[Task]:
        price, pace = self.rules.limb_price, self.rules.limb_tons_a_day
        working = f"{self.tons} tons × {price:,}, at {pace} tons a day. It comes fully fitted"
        for at in self.mech.structure:
            if at in self.lost:
                needs = f"new-{INWARD[at]}" if at in ARMS and INWARD[at] in self.lost else ""
                label, days = f"New {at.label}", ceil(self.tons / pace)
                job = _job(f"new-{at}", label, self.tons * price, days, working, needs=needs)
                yield job, partial(self._replace, at)

    def _replace(self, at: Location) -> None:
        damage = self.damage
        for marks in (damage.armour, damage.rear_armour, damage.structure, damage.slots):
            marks.pop(at, None)
        damage.shots = {n: k for n, k in damage.shots.items() if self.mech.bins[n].location != at}

    def _parts(self) -> Iterator[Task]:
        price = self.rules.slot_price
        for at, hits in self.damage.slots.items():
            if at in self.lost:
                continue
            slots = self.mech.slots[at]
            for part in dict.fromkeys(slots[index] for index in hits):
                own = {index for index in hits if slots[index] == part}
                key, label = f"part-{at}-{slots.index(part)}", f"{part.name}, {at.label}"
                working = f"{counted(len(own), 'slot')} × {self.tons} tons × {price:,}"
                job = _job(key, label, len(own) * self.tons * price, self.rules.slot_days, working)
                yield job, partial(self._mend, at, own)

    def _mend(self, at: Location, mended: set[int]) -> None:
        self.damage.slots[at] = tuple(set(self.damage.slots[at]) - mended)

    def _ammunition(self) -> Iterator[Task]:
        price = self.rules.ammunition_price
        for index, spent in self.damage.shots.items():
            held = self.mech.bins[index]
            if held.location not in self.lost:
                label = f"Reload {held.feeds}, {held.location.label}"
                working = f"{spent} of {held.shots} shots × {price:,} a bin, rounded up"
                job = _job(f"bin-{index}", label, ceil(price * spent / held.shots), 0, working)
                yield job, partial(self._reload, index)

    def _reload(self, index: int) -> None:
        del self.damage.shots[index]

    def _pilot(self) -> Iterator[Task]:
        damage, rules = self.damage, self.rules
        seat = partial(setattr, damage, "pilot", Pilot.ABOARD)
        treat = partial(setattr, damage, "wounds", 0)
        if damage.pilot is Pilot.DEAD or damage.wounds >= FATAL_WOUNDS:
            working = "A flat fee, for a pilot of the usual skills"
            job = _job("hire", "New pilot", rules.pilot_price, rules.pilot_days, working, MEDICS)
            yield replace(job, hires=True), lambda: (seat(), treat())
            return
        if damage.pilot is Pilot.EJECTED:
            label, price = "New ejection seat, and the pilot's return", rules.slot_price
            working = f"As 1 slot: {self.tons} tons × {price:,}"
            yield _job("seat", label, self.tons * price, rules.slot_days, working), seat
        if count := damage.wounds:
            price, days = rules.wound_price, rules.wound_days
            label = f"Treat the pilot, {counted(count, 'wound')}"
            working = f"{count} × {price:,}, at {counted(days, 'day')} each, while the techs work"
            yield _job("wounds", label, count * price, count * days, working, MEDICS), treat
