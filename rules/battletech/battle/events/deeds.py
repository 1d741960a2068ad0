"""Where units go, what they declare, and what becomes of buildings."""

from rules.battletech.battle.fact import Fact
from rules.battletech.battle.state import Go, Ram, State
from rules.battletech.battle.unit import NOWHERE, Mode, Movement, Status
from rules.battletech.terrain import collapsed


class Moved(Fact, frozen=True):
    """A move, or as much of it as comes before a piloting roll."""

    unit: int
    movement: Movement
    path: tuple[int, ...]  # From the move's first cell.
    facing: int
    mp: int = 0
    wading: int = 0
    onward: bool = False  # It carries on after a piloting roll.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.cell, unit.facing, unit.wading = self.path[-1], self.facing, self.wading
        unit.movement, state.trails[self.unit] = self.movement, self.path


class StoodStill(Fact, frozen=True):
    unit: int
    helpless: bool = False

    def apply(self, state: State) -> None:
        state.unit[self.unit].movement = Movement()
        state.trails.pop(self.unit, None)


class Strained(Fact, frozen=True):
    """It spends MP on getting up, in this mode."""

    unit: int
    mode: Mode
    spent: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].movement = Movement(self.mode)
        state.go = Go(self.unit, self.mode, self.spent)
        state.trails.pop(self.unit, None)


class Dropped(Fact, frozen=True):
    unit: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].prone = True


class Displaced(Fact, frozen=True):
    unit: int
    cell: int
    wading: int
    how: str  # Such as "was shoved into".

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        state.trails[self.unit] = (unit.cell, self.cell)
        unit.cell, unit.wading = self.cell, self.wading


class Departed(Fact, frozen=True):
    unit: int
    status: Status
    why: str = ""

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status = self.status
        if self.status in (Status.WITHDRAWN, Status.ESCAPED):
            unit.cell = NOWHERE


class RamDeclared(Fact, frozen=True):
    ram: Ram

    def apply(self, state: State) -> None:
        state.rams += (self.ram,)


class RamEnded(Fact, frozen=True):
    ram: Ram
    why_off: str = ""  # Empty if the attack is made.

    def apply(self, state: State) -> None:
        state.rams = tuple(ram for ram in state.rams if ram.unit != self.ram.unit)


class Twisted(Fact, frozen=True):
    unit: int
    twist: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].twist = self.twist


class HeldFire(Fact, frozen=True):
    unit: int


class BuildingHit(Fact, frozen=True):
    cell: int
    before: int  # CF.
    after: int

    def apply(self, state: State) -> None:
        if self.after:
            state.buildings[self.cell] = self.after
            return
        state.buildings.pop(self.cell, None)
        if state.board:
            state.reshape(collapsed(state.board, self.cell))


class Crippled(Fact, frozen=True):
    """It is told once, when it must first make for home."""

    unit: int
    why: str
    edge: str

    def apply(self, state: State) -> None:
        state.recalled += (self.unit,)


FACTS = (
    Moved,
    StoodStill,
    Strained,
    Dropped,
    Displaced,
    Departed,
    RamDeclared,
    RamEnded,
    Twisted,
    HeldFire,
    BuildingHit,
    Crippled,
)
