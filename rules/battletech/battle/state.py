"""Everything that is known about a battle at one moment."""

from bisect import insort
from collections.abc import Collection
from copy import copy
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from rules.battletech.battle.mission import Mission
from rules.battletech.battle.tabletop import Tabletop
from rules.battletech.battle.unit import NOWHERE, Mode, Status, Unit
from rules.battletech.ground import Ground, ground_of
from rules.battletech.house_rules import HouseRules
from rules.board import Board
from rules.engine.forces import reserves_of
from rules.engine.play import Result

ACTIVE = Status.ACTIVE  # The searches test this most, and an enum's attributes are slow.


class Phase(StrEnum):
    DEPLOYMENT = auto()
    INITIATIVE = auto()
    MOVEMENT = auto()
    WEAPONS = auto()
    PHYSICAL = auto()
    HEAT = auto()
    END = auto()
    OVER = auto()


class Army(Struct, kw_only=True, frozen=True, omit_defaults=True):
    id: int
    name: str
    side: int
    colour: str
    by_tables: bool = False  # A generated enemy, which rolls for what it does.


class Go(Struct, frozen=True):
    """The move that a unit is part-way through, having stood up."""

    unit: int
    mode: Mode
    spent: int  # MP.


class Ram(Struct, frozen=True, omit_defaults=True):
    """A charge or a death from above, declared while moving."""

    unit: int
    target: int
    cell: int  # The target's, at the time.
    from_above: bool = False


class State(Struct, kw_only=True, dict=True):
    """Only the fields are stored. The cached look-ups are rebuilt from them when needed."""

    board: Board | None  # None with miniatures, where every unit is NOWHERE.
    house_rules: HouseRules
    armies: list[Army]  # In setup order, on two sides.
    units: list[Unit]  # In id order, the lost ones too.
    mission: Mission
    buildings: dict[int, int] = {}  # The CF left, by cell, of each that stands.
    turn: int = 0
    phase: Phase = Phase.DEPLOYMENT
    first: int | None = None  # The side that lost the initiative, and so acts first.
    acting: int | None = None  # A side. None once every unit has had its go in this phase.
    owed: int = 0  # How many units that side takes before the other's turn.
    reply: int = 0  # How many the other then takes, if that is more than one.
    moved: tuple[int, ...] = ()  # Each unit that has had a move, the latest last.
    trails: dict[int, tuple[int, ...]] = {}  # The cells of each unit's last move.
    go: Go | None = None
    rams: tuple[Ram, ...] = ()
    recalled: tuple[int, ...] = ()  # The units whose forced withdrawal the log has told.
    tabletop: Tabletop = Tabletop()  # Empty on a board.
    result: Result | None = None
    reserves: tuple[Unit, ...] = ()  # Hidden, so no rule reads them and nothing alters them.

    @cached_property
    def ground(self) -> Ground:
        """With no board, it has no hexes."""
        return ground_of(self.board or Board(0, 0, (), (), hexes=True))

    @cached_property
    def unit(self) -> dict[int, Unit]:
        return {unit.id: unit for unit in self.units}

    @cached_property
    def army(self) -> dict[int, Army]:
        return {army.id: army for army in self.armies}

    @cached_property
    def sides(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(army.side for army in self.armies))

    def enlist(self, unit: Unit) -> None:
        """Add a unit to the battle, in the cell that it names."""
        insort(self.units, unit, key=lambda each: each.id)
        self._forget("unit")

    def reshape(self, board: Board) -> None:
        self.board = board
        self._forget("ground")

    def _forget(self, *look_ups: str) -> None:
        for name in look_ups:
            vars(self).pop(name, None)

    def occupant(self, cell: int) -> Unit | None:
        """Wrecks are in nobody's way."""
        if cell != NOWHERE:
            for unit in self.units:
                if unit.cell == cell and unit.status is ACTIVE:
                    return unit
        return None

    def fighting(self, side: int | None) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side and unit.status is ACTIVE]

    def waiting(self, side: int | None) -> list[Unit]:
        """A side's units that have yet to move or declare in this phase."""
        return [u for u in self.units if u.side == side and not u.acted and u.status is ACTIVE]

    def opponents(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.side != side and unit.status is ACTIVE]

    def other_side(self, side: int | None) -> int:
        first, second = self.sides
        return second if side == first else first

    def ram_by(self, unit: int) -> Ram | None:
        return next((ram for ram in self.rams if ram.unit == unit), None)


def clone(state: State) -> State:
    """A copy that shares only what never changes."""
    twin = copy(state)
    twin.armies = list(state.armies)
    twin.units = [unit.clone() for unit in state.units]
    twin.mission = copy(state.mission)
    twin.buildings, twin.trails = dict(state.buildings), dict(state.trails)
    twin.ground = state.ground
    return twin


def view(state: State, armies: Collection[int]) -> State:
    """A copy without the other armies' reserves, which are the only secret."""
    seen = clone(state)
    seen.reserves = reserves_of(state, armies)
    return seen
