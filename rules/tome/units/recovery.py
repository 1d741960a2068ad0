"""R46, R47 and R50: what pay, or the lack of it, does to a unit between battles."""

from rules.calendar import Span
from rules.questions import Answers
from rules.sheets import Discipline, Profile, Reforming, Sheet
from rules.tome.house_rules import HouseRules
from rules.tome.stats import Stats


def exhibit(sheet: Sheet, condition: Profile) -> None:
    """Its figures say it all."""


def discipline(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Discipline:
    """R50, H8."""
    tolerated = HouseRules.of(house_rules).months_tolerated
    if tolerated is None or missed_pay_days <= tolerated:
        return Discipline.SERVES
    return Discipline.STANDS_DOWN if Stats.of(sheet.profile).mindless else Discipline.DESERTS


def fielded(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Sheet:
    """R50: a unit that still serves fights as well as ever."""
    return sheet


def mending(sheet: Sheet, house_rules: Answers) -> None:
    """R46: only pay days heal."""


def wounds_after_pay(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    """R46: a paid month makes good every loss."""
    return 0


def wounds_after_battle(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    """R46, H7."""
    return 0 if HouseRules.of(house_rules).heal_after_battle else wounds


def reforming(sheet: Sheet, house_rules: Answers) -> Reforming:
    """R47: both the price and the training are halved, rounding up."""
    return Reforming((sheet.price + 1) // 2, Span(months=(sheet.training.months + 1) // 2))
