"""A record sheet, as the pages draw it."""

from typing import ClassVar

from rules.battletech.damage import Damage
from rules.battletech.record_sheet import RecordSheet
from rules.exhibit import Exhibit


class RecordSheetExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "battletech/record_sheet"

    sheet: RecordSheet
    damage: Damage
    heat: int = 0
    in_full: bool = False  # With pips to mark and nothing folded away. Else it fits a side panel.
