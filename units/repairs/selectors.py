from collections.abc import Collection, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from campaign.ledger.selectors import balance
from campaign.models import Campaign
from rules.refusal import Refusal
from rules.repairs import Job, RepairRules, days_of, price_of
from rules.words import listed
from units.models import Repair, Unit
from units.repairs.condition import is_salvageable


@dataclass(frozen=True)
class Quote:
    """Work on one unit, at today's prices. The page and the act share it."""

    unit: Unit
    jobs: Sequence[Job]

    @property
    def price(self) -> int:
        return price_of(self.jobs)

    @property
    def days(self) -> int:
        return days_of(self.jobs)

    @property
    def shortfall(self) -> int:
        return max(self.price - balance(self.unit.faction), 0) if self.price else 0

    @property
    def summary(self) -> str:
        return "; ".join(job.label for job in self.jobs)


@dataclass(frozen=True, kw_only=True)
class Bench:
    """What a unit's page says of its repairs."""

    quote: Quote
    obstacle: str
    is_salvageable: bool
    in_hand: Repair | None
    days: int
    days_done: int


def bench_of(unit: Unit, campaign: Campaign) -> Bench | None:
    if campaign.system.repairs is None:
        return None
    repair = repair_in_hand(unit)
    return Bench(
        quote=quote_for(unit, campaign),
        obstacle=why_cannot_repair(unit, campaign),
        is_salvageable=is_salvageable(unit.sheet, unit.condition, campaign),
        in_hand=repair,
        days=repair.ready_day - repair.day if repair else 0,
        days_done=campaign.today - repair.day if repair else 0,
    )


def repair_rules(campaign: Campaign) -> RepairRules:
    if campaign.system.repairs is None:
        raise Refusal("These rules have no repairs.")
    return campaign.system.repairs


def quote_for(unit: Unit, campaign: Campaign, keys: Collection[str] | None = None) -> Quote:
    """For these jobs, or else for all. With no books to keep, they are free and take no time."""
    jobs = repair_rules(campaign).jobs(unit.sheet, unit.condition, campaign.house_rules)
    if not unit.faction.keeps_books:
        jobs = [replace(job, price=0, days=0, working="It keeps no books") for job in jobs]
    if keys is None:
        return Quote(unit, jobs)
    labels = {job.key: job.label for job in jobs}
    if not labels.keys() >= set(keys):
        raise Refusal(f"The damage to {unit} has changed. Check the list again.")
    chosen = [job for job in jobs if job.key in keys]
    for job in chosen:
        if job.needs and job.needs not in keys:
            both = listed(f"“{labels[key]}”" for key in (job.key, job.needs))
            raise Refusal(f"{both} must be done together.")
    return Quote(unit, chosen)


def why_cannot_repair(unit: Unit, campaign: Campaign) -> str:
    if unit.in_battle:
        return f"{unit} is in a battle, and cannot be repaired until the aftermath is applied."
    if not unit.is_serving:
        return f"{unit} is {unit.get_status_display().lower()}."
    if unit.repair_day is not None:
        return f"{unit} is already under repair until {campaign.calendar.format(unit.repair_day)}."
    return "" if unit.condition else f"{unit} needs no repairs."


def repair_in_hand(unit: Unit) -> Repair | None:
    return unit.repairs.filter(status=Repair.Status.IN_HAND).select_related("payment").first()
