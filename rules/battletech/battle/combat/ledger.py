"""Marks damage off a copy of a record sheet, for one event to record (G17)."""

from rules.battletech.battle.combat.events.harm import Harm, Hit, NoCritical
from rules.battletech.battle.unit import Unit
from rules.battletech.record_sheet import TORSOS, Location
from rules.battletech.tables import ARM_OF


class Ledger:
    """Only what changes is kept here. The rest is read from the unit."""

    def __init__(self, unit: Unit, by: int | None) -> None:
        self._unit, self._by = unit, by
        self._armour: dict[Location, int] = {}
        self._rear_armour: dict[Location, int] = {}
        self._structure: dict[Location, int] = {}
        self._lost = 0
        self.hits: list[Hit] = []
        self.spared: list[NoCritical] = []
        self.destroyed: list[Location] = []

    def __bool__(self) -> bool:
        return bool(self._lost or self.hits or self.spared)

    def structure_left(self, where: Location) -> int:
        lost = self._structure.get(where) or self._unit.damage.structure.get(where, 0)
        return self._unit.sheet.structure[where] - lost

    def strip(self, where: Location, points: int, rear: bool) -> int:
        """Take armour off, and return what it did not stop."""
        sheet, damage = self._unit.sheet, self._unit.damage
        if rear and where in TORSOS:
            full, before, after = sheet.rear_armour, damage.rear_armour, self._rear_armour
        else:
            full, before, after = sheet.armour, damage.armour, self._armour
        lost = after.get(where) or before.get(where, 0)
        stopped = min(points, full.get(where, 0) - lost)
        if stopped <= 0:
            return points
        after[where] = lost + stopped
        self._lost += stopped
        return points - stopped

    def gouge(self, where: Location, points: int) -> int:
        """Take structure off a location that has some, and return the excess."""
        left = self.structure_left(where)
        taken = min(points, left)
        self._structure[where] = self._unit.sheet.structure[where] - left + taken
        self._lost += taken
        if taken == left:
            self.destroyed.append(where)
            sheet = self._unit.sheet
            self.strip(where, sheet.armour.get(where, 0), rear=False)
            self.strip(where, sheet.rear_armour.get(where, 0), rear=True)
            if where in ARM_OF:
                self.destroy(ARM_OF[where])
        return points - taken

    def destroy(self, where: Location) -> None:
        if (left := self.structure_left(where)) > 0:
            self.gouge(where, left)

    def harm(self) -> Harm:
        return Harm(
            unit=self._unit.id,
            by=self._by,
            hits=tuple(self.hits),
            armour=self._armour,
            rear_armour=self._rear_armour,
            structure=self._structure,
            destroyed=tuple(self.destroyed),
            spared=tuple(self.spared),
            taken=sum([hit.points for hit in self.hits if not hit.covered]),
            lost=self._lost,
        )
