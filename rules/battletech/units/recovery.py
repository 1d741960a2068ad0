"""What pay and rest do to a 'Mech. Only repairs make its damage good."""

from rules.battletech.damage import Damage
from rules.battletech.diagram import RecordSheetExhibit
from rules.battletech.record_sheet import RecordSheet
from rules.calendar import Span
from rules.exhibit import Exhibit
from rules.questions import Answers
from rules.sheets import Discipline, Mending, Profile, Reforming, Sheet

PATIENCE = 2  # The missed pay days at which a pilot will no longer fight.


def exhibit(sheet: Sheet, condition: Profile) -> Exhibit | None:
    return RecordSheetExhibit(RecordSheet.of(sheet.profile), Damage.of(condition), in_full=True)


def discipline(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Discipline:
    """Nobody deserts."""
    return Discipline.STANDS_DOWN if missed_pay_days >= PATIENCE else Discipline.SERVES


def fielded(sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Sheet:
    return sheet


def mending(sheet: Sheet, house_rules: Answers) -> Mending | None:
    return None


def wounds_after_pay(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    return wounds


def wounds_after_battle(sheet: Sheet, wounds: int, house_rules: Answers) -> int:
    return wounds


def reforming(sheet: Sheet, house_rules: Answers) -> Reforming:
    """A 'Mech that withdraws is simply home."""
    return Reforming(0, Span())
