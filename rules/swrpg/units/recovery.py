"""Section 6: what pay, or the lack of it, and rest do to a unit between battles."""

from msgspec.structs import replace

from rules.calendar import Span
from rules.money import COIN, format_money
from rules.questions import Answers
from rules.sheets import Discipline, Mending, Profile, Reforming, Sheet
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats
from rules.words import counted
from rules.working import MINUS


def exhibit(sheet: Sheet, condition: Profile) -> None:
    """Its figures say it all."""


def discipline(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Discipline:
    """Nobody deserts. A unit with no Morale to lose cannot deploy instead."""
    if missed_pay_days and Stats.of(sheet.profile).morale is None:
        return Discipline.STANDS_DOWN
    return Discipline.SERVES


def fielded(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Sheet:
    """Each month owed lowers starting Morale."""
    if not missed_pay_days or (full := Stats.of(sheet.profile).morale) is None:
        return sheet
    rules = HouseRules.of(house_rules)
    lost = missed_pay_days * rules.unpaid_morale
    morale = max(full - lost, rules.least_unpaid_morale)
    if morale >= full:
        return sheet
    working = f"{full} when paid {MINUS} {lost} for {counted(missed_pay_days, 'month')} owed"
    if morale > full - lost:
        working += f", but at least {morale}"
    stats = tuple(
        replace(figure, value=morale, text=str(morale), working=working)
        if figure.key == "morale"
        else figure
        for figure in sheet.stats
    )
    return replace(sheet, stats=stats, profile=sheet.profile | {"morale": morale})


def mending(sheet: Sheet, house_rules: Answers) -> Mending | None:
    """Replacements. Each costs an equal share of the price, rounded up to a whole credit."""
    rules = HouseRules.of(house_rules)
    if not rules.replacements_per_size:
        return None
    percent = rules.replacement_percent
    return Mending(
        days=rules.replacement_days,
        most=Stats.of(sheet.profile).size * rules.replacements_per_size,
        price=-(-sheet.price * percent // (100 * sheet.toughness * COIN)) * COIN,
        working=f"{percent}% of the {format_money(sheet.price)} price ÷ "
        f"({sheet.toughness - 1} Loss Threshold + 1), rounded up",
    )


def wounds_after_pay(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    """Pay replaces no Losses."""
    return wounds


def wounds_after_battle(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    """Losses stay."""
    return wounds


def reforming(sheet: Sheet, house_rules: Answers) -> Reforming:
    """A unit that broke and fled comes back for nothing."""
    return Reforming(0, Span(days=HouseRules.of(house_rules).broken_days))
