"""How a unit is doing, as a bar and a few words."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import partial

from campaign.models import Campaign
from rules.words import counted
from units.models import Unit
from units.recruits.selectors import fielded, is_stood_down
from units.repairs.condition import why_unfit
from units.training.courses import trained_until


@dataclass(frozen=True)
class Chip:
    text: str
    tone: str = ""  # One of the theme's: good, warn, bad or info.


@dataclass(frozen=True)
class Standing:
    """The bar shows training while there is any, and the gauge after that."""

    done: int
    whole: int
    label: str
    tone: str
    chips: list[Chip]


def standing_of(unit: Unit, campaign: Campaign) -> Standing:
    if unit.status == Unit.Status.TRAINING:
        whole = max(unit.ready_day - unit.training_day, 1)
        reached = trained_until(unit, campaign.today)
        done = min(max(reached - unit.training_day, 0), whole)
        left = _time_left(unit, campaign, reached)
        chip = (
            Chip(f"Paused, {left} left", "warn")
            if unit.is_paused
            else Chip(f"Training, {left} left")
        )
        chips = [chip, *_pay_chips(unit, campaign)]
        return Standing(done, whole, f"{done} of {counted(whole, 'day')} trained", "info", chips)
    words = campaign.words
    reading = words.gauge.read(unit.sheet.toughness, unit.wounds)
    chips = [Chip("In battle", "info")] if unit.in_battle else []
    if unit.is_serving:
        if unit.return_day is not None and unit.is_away(campaign.today):
            days = counted(unit.return_day - campaign.today, "day")
            chips.append(Chip(f"Broken, back in {days}", "bad"))
        if unit.wounds:
            name = reading.label if words.gauge.counts_up else words.wounded.capitalize()
            chips.append(Chip(f"{name} {reading.short}", "warn"))
            if not unit.takes_replacements:
                chips.append(Chip("No replacements"))
        chips += _repair_chips(unit, campaign) + _pay_chips(unit, campaign)
    else:
        chips.append(Chip(unit.get_status_display(), "bad" if unit.is_adrift else ""))
    tone = "warn" if unit.wounds else ""
    return Standing(
        reading.value, reading.limit, str(reading), tone, chips or [Chip("Ready", "good")]
    )


def _repair_chips(unit: Unit, campaign: Campaign) -> list[Chip]:
    if unit.repair_day is not None:
        return [
            Chip(f"Under repair, {counted(unit.repair_day - campaign.today, 'day')} left", "info")
        ]
    if fault := why_unfit(unit, campaign):
        return [Chip(f"Cannot deploy: {fault}", "bad")]
    return [Chip("Needs repairs", "warn")] if unit.condition and not unit.wounds else []


def _pay_chips(unit: Unit, campaign: Campaign) -> list[Chip]:
    if not unit.arrears:
        return []
    owed = campaign.money(unit.arrears)
    if is_stood_down(unit, campaign):
        return [Chip(f"Stood down, owed {owed}", "bad")]
    figures = zip(unit.sheet.stats, fielded(unit, campaign).stats, strict=True)
    lowered = (f"{now.label} {now.text} of {full.text}" for full, now in figures if now != full)
    return [Chip(text, "warn") for text in (f"Owed {owed}", *lowered)]


def _time_left(unit: Unit, campaign: Campaign, reached: int) -> str:
    """In days, or in whole months once there are two or more."""
    days = unit.ready_day - reached
    after = partial(campaign.calendar.add_months, reached)
    months = bisect_right(range(1, days + 1), unit.ready_day, key=after)
    if months > 1:
        return counted(months, "month")
    return counted(days, "day")
