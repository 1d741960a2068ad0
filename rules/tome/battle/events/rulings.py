"""What the GM changes by a free hand."""

from copy import copy

from rules.board import Square
from rules.engine.changes import Change
from rules.engine.ground import Block, cells_between, reshaped
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import NOWHERE, Stance, State, Status, Unit
from rules.tome.stats import Stats


def _stir(state: State) -> None:
    """The field has changed, so marching across it anew is no stalemate."""
    state.eventful = True
    for unit in state.units:
        unit.closest = None


def _halt(unit: Unit) -> None:
    unit.bank, unit.bank_cell = 0, NOWHERE


def _set_down(state: State, unit: Unit, cell: int) -> None:
    state.put(unit, cell)
    unit.stance, unit.rushed_in = None, False
    _halt(unit)
    _stir(state)


class Arrived(Fact, frozen=True):
    """It holds the whole units, because most who replay it never saw them in reserve."""

    army: int
    units: tuple[Unit, ...]
    revealed: bool = False

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.enlist(copy(unit))
        state.reserves = tuple(unit for unit in state.reserves if unit.id not in state.unit)
        state.army[self.army].withdrawn = False
        _stir(state)


class MoraleRose(Fact, frozen=True, kw_only=True):
    army: int
    before: int | None
    morale: int
    full_morale: int
    working: str
    full_working: str

    def apply(self, state: State) -> None:
        army = state.army[self.army]
        army.morale, army.full_morale = self.morale, self.full_morale
        army.morale_working = self.full_working


class UnitChanged(Fact, frozen=True, kw_only=True):
    unit: int
    changes: tuple[Change, ...]
    name: str
    stats: Stats
    hp: int
    status: Status
    stance: Stance | None
    acted: bool

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        if self.stats.hp != unit.stats.hp and unit.mustered_hp is None:
            unit.mustered_hp = unit.stats.hp
        if self.stance or self.status is not unit.status:
            _halt(unit)
        unit.name, unit.stats, unit.hp = self.name, self.stats, self.hp
        unit.status, unit.stance, unit.acted = self.status, self.stance, self.acted
        _stir(state)


class UnitShifted(Fact, frozen=True):
    unit: int
    origin: Square
    square: Square
    locks: tuple[int, ...] = ()  # The enemies in its new square.

    def apply(self, state: State) -> None:
        _set_down(state, state.unit[self.unit], state.board.index(self.square))
        for enemy in self.locks:
            _halt(state.unit[enemy])


class UnitRemoved(Fact, frozen=True, kw_only=True):
    unit: int
    square: Square
    status: Status
    before: int
    hp: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status, unit.hp = self.status, self.hp
        _set_down(state, unit, NOWHERE)


class UnitRestored(Fact, frozen=True, kw_only=True):
    unit: int
    square: Square
    was: Status
    before: int
    hp: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status, unit.hp = Status.ACTIVE, self.hp
        state.army[unit.army].withdrawn = False
        _set_down(state, unit, state.board.index(self.square))


class ArmyChanged(Fact, frozen=True, kw_only=True):
    army: int
    changes: tuple[Change, ...]
    morale: int | None
    full_morale: int | None
    morale_working: str
    rating: int
    commands: int | None = None

    def apply(self, state: State) -> None:
        army = state.army[self.army]
        army.morale, army.full_morale = self.morale, self.full_morale
        army.morale_working, army.rating = self.morale_working, self.rating
        if self.commands is not None:
            state.commands = self.commands


class Rallied(Fact, frozen=True):
    army: int
    units: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.army[self.army].routed = False
        for unit in self.units:
            state.unit[unit].status = Status.ACTIVE
            _halt(state.unit[unit])
        _stir(state)


class GroundChanged(Fact, frozen=True, kw_only=True):
    block: Block
    changes: tuple[Change, ...]
    terrain: str | None = None
    height: int | None = None
    stances: tuple[tuple[int, Stance], ...] = ()  # Of those that gained or lost their cover.

    def apply(self, state: State) -> None:
        cells = cells_between(state.board, self.block)
        state.reshape(reshaped(state.board, self.block, self.terrain, self.height))
        for number, stance in self.stances:
            state.unit[number].stance = stance
        for unit in state.units:
            if unit.cell in cells or unit.bank_cell in cells:
                _halt(unit)
        _stir(state)


FACTS = (
    Arrived,
    MoraleRose,
    UnitChanged,
    UnitShifted,
    UnitRemoved,
    UnitRestored,
    ArmyChanged,
    Rallied,
    GroundChanged,
)
