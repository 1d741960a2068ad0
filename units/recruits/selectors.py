from dataclasses import dataclass

import msgspec

from campaign.ledger.selectors import balance
from campaign.models import Campaign, Faction
from rules.calendar import Span
from rules.money import format_money
from rules.sheets import Discipline, Sheet
from rules.working import Figure
from units.models import Unit
from units.repairs.condition import why_unfit


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What recruiting would cost and when it would bear fruit. The form and the act share it."""

    levy: int
    upkeep: int
    treasury_after: int
    training_day: int
    ready_day: int
    payroll_day: int


def recruiting_terms(
    campaign: Campaign,
    faction: Faction,
    sheet: Sheet,
    *,
    count: int,
    charge_levy: bool,
    days_left: int | None,
) -> Terms:
    calendar, today = campaign.calendar, campaign.today
    if not faction.keeps_books:
        days_left = 0
    if days_left is None:
        training_day, ready_day = today, calendar.after(today, sheet.training)
    else:
        ready_day = today + days_left
        back = Span(-sheet.training.months, -sheet.training.days)
        training_day = min(calendar.after(ready_day, back), today)
    # R49: a unit that arrives trained began this month trained, so the next pay day pays it.
    month_began = calendar.last_pay_day(today)
    levy = sheet.price * count if charge_levy and faction.keeps_books else 0
    return Terms(
        levy=levy,
        upkeep=sheet.pay * count if faction.keeps_books else 0,
        treasury_after=balance(faction) - levy,
        training_day=training_day,
        ready_day=ready_day,
        payroll_day=month_began if days_left == 0 else ready_day,
    )


def costs_of(sheet: Sheet, campaign: Campaign) -> list[Figure]:
    """The sheet's costs, with the campaign's currency on those that are money."""
    return [
        msgspec.structs.replace(figure, text=campaign.money(figure.value))
        if figure.value is not None and figure.text == format_money(figure.value)
        else figure
        for figure in sheet.costs
    ]


def all_figures(sheet: Sheet, campaign: Campaign) -> list[Figure]:
    return [*sheet.stats, *costs_of(sheet, campaign)]


def first_pay_day(payroll_day: int, campaign: Campaign) -> int:
    """The pay day that ends the first month to begin on or after this day."""
    calendar = campaign.calendar
    return calendar.next_pay_day(calendar.next_pay_day(payroll_day - 1))


def discipline_of(unit: Unit, campaign: Campaign, *, more_missed: int = 0) -> Discipline:
    missed = unit.missed_pay_days + more_missed
    return campaign.system.units.discipline(unit.sheet, missed, campaign.house_rules)


def fielded(unit: Unit, campaign: Campaign) -> Sheet:
    """Its figures as it would fight today."""
    return campaign.system.units.fielded(unit.sheet, unit.missed_pay_days, campaign.house_rules)


def deserts_if_unpaid(unit: Unit, campaign: Campaign) -> bool:
    """Whether one more missed pay day would lose it."""
    return discipline_of(unit, campaign, more_missed=1) is Discipline.DESERTS


def is_stood_down(unit: Unit, campaign: Campaign) -> bool:
    return bool(unit.arrears) and discipline_of(unit, campaign) is Discipline.STANDS_DOWN


def is_fit(unit: Unit, campaign: Campaign) -> bool:
    """Whether it can take the field, or is on one."""
    is_present = unit.status == Unit.Status.READY and not unit.is_away(campaign.today)
    is_sound = unit.repair_day is None and not why_unfit(unit, campaign)
    return is_present and is_sound and not is_stood_down(unit, campaign)


def why_cannot_deploy(unit: Unit, campaign: Campaign) -> str:
    if unit.in_battle:
        return f"{unit} is already in a battle."
    if unit.is_paused:
        return f"The training of {unit} is paused."
    if unit.status == Unit.Status.TRAINING:
        return f"{unit} is in training until {campaign.calendar.format(unit.ready_day)}."
    if unit.status != Unit.Status.READY:
        return f"{unit} is {unit.get_status_display().lower()}."
    if unit.return_day is not None and unit.is_away(campaign.today):
        return f"{unit} broke, and is away until {campaign.calendar.format(unit.return_day)}."
    if is_stood_down(unit, campaign):
        return f"{unit} cannot deploy until its {campaign.money(unit.arrears)} of arrears is paid."
    return _why_laid_up(unit, campaign)


def _why_laid_up(unit: Unit, campaign: Campaign) -> str:
    if unit.repair_day is not None:
        return f"{unit} is under repair until {campaign.calendar.format(unit.repair_day)}."
    fault = why_unfit(unit, campaign)
    return fault and f"{unit} cannot deploy, because {fault}."
