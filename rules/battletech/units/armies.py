"""What 'Mechs come to when they are put together."""

from collections.abc import Sequence

from rules.battletech.record_sheet import RecordSheet
from rules.questions import Answers
from rules.sheets import Sheet
from rules.working import Figure

NOBODY = "No 'Mech is fit to fight"


def army_figures(
    sheets: Sequence[Sheet], commander_rating: int, house_rules: Answers
) -> Sequence[Figure]:
    mechs = [RecordSheet.of(sheet.profile) for sheet in sheets]
    tons = sum(mech.tons for mech in mechs)
    weights = " + ".join(str(mech.tons) for mech in mechs)
    walk = min((mech.walk for mech in mechs), default=0)
    return (
        Figure("tons", "Tons", tons, f"{tons:,}", weights or NOBODY),
        Figure("walk", "Pace", walk, str(walk), "The slowest walk" if mechs else NOBODY),
    )


def why_cannot_attach(sheet: Sheet, rating: int, level: int) -> str:
    return "A 'Mech has its own pilot. Change the pilot on its page."
