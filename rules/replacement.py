"""What it takes to make good a unit's loss in battle."""

from dataclasses import dataclass

from rules.questions import Answers
from rules.sheets import Mending, Reforming, Sheet
from rules.system import System


@dataclass(frozen=True)
class Replacement:
    sheet: Sheet  # What a destroyed unit takes.
    reforming: Reforming  # What a broken one takes.
    mending: Mending | None  # What the wounds of any other take.
    wound_price: int

    @classmethod
    def of(cls, sheet: Sheet, system: System, house_rules: Answers) -> "Replacement":
        if mending := system.units.mending(sheet, house_rules):
            wound_price = mending.price
        else:
            wound_price = system.repairs.wound_price(sheet, house_rules) if system.repairs else 0
        return cls(sheet, system.units.reforming(sheet, house_rules), mending, wound_price)
