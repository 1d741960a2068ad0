"""What the GM changes by a free hand."""

from copy import copy

from rules.board import Square
from rules.engine.changes import Change
from rules.engine.ground import Block, reshaped
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.events.harm import Left
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.state import ACTIVE, State, Status, Unit
from rules.swrpg.stats import Stats


class Arrived(Fact, frozen=True):
    """It holds the whole units, because most who replay it never saw them in reserve."""

    army: int
    units: tuple[Unit, ...]
    revealed: bool = False

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.enlist(copy(unit))
        state.reserves = tuple(unit for unit in state.reserves if unit.id not in state.unit)


class UnitChanged(Fact, frozen=True, kw_only=True):
    unit: int
    changes: tuple[Change, ...]
    name: str
    tags: tuple[str, ...]
    stats: Stats
    losses: int
    morale: int | None
    acted: bool
    bonuses: tuple[Bonus, ...]
    setbacks: int
    exposed: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        state.refit(unit, self.stats)
        unit.name, unit.tags, unit.acted = self.name, self.tags, self.acted
        unit.losses, unit.morale, unit.bonuses = self.losses, self.morale, self.bonuses
        unit.setbacks, unit.exposed = self.setbacks, self.exposed


class CommanderFell(Fact, frozen=True):
    unit: int
    name: str


class UnitShifted(Fact, frozen=True):
    unit: int
    start: int  # A cell, as is the end.
    end: int

    def apply(self, state: State) -> None:
        state.put(state.unit[self.unit], self.end)


class UnitRemoved(Fact, frozen=True):
    """It leaves the battle or, if it had left, its fate is changed."""

    unit: int
    was: Status
    status: Status
    losses: int

    def apply(self, state: State) -> None:
        Left(self.unit, self.status).apply(state)
        state.unit[self.unit].losses = self.losses


class UnitRestored(Fact, frozen=True, kw_only=True):
    unit: int
    was: Status
    cell: int
    losses: int
    morale: int | None

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status, unit.losses, unit.morale = ACTIVE, self.losses, self.morale
        state.put(unit, self.cell)


class ArmyWithdrew(Fact, frozen=True):
    army: int
    units: tuple[int, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            Left(unit, Status.WITHDRAWN).apply(state)


class RollDropped(Fact, frozen=True):
    """One of an Attack's two units left before its symbols were spent."""

    attacker: int

    def apply(self, state: State) -> None:
        state.roll = None


class GroundChanged(Fact, frozen=True):
    block: Block
    terrain: str
    changes: tuple[Change, ...]

    def apply(self, state: State) -> None:
        if state.board:
            state.reshape(reshaped(state.board, self.block, self.terrain))


class ObjectivesChanged(Fact, frozen=True):
    before: tuple[Square, ...]
    after: tuple[Square, ...]

    def apply(self, state: State) -> None:
        state.objectives = self.after


class SideChanged(Fact, frozen=True, kw_only=True):
    side: int
    changes: tuple[Change, ...]
    score: int
    prepared: bool

    def apply(self, state: State) -> None:
        side = state.side[self.side]
        side.score, side.prepared = self.score, self.prepared


FACTS = (
    Arrived,
    UnitChanged,
    CommanderFell,
    UnitShifted,
    UnitRemoved,
    UnitRestored,
    ArmyWithdrew,
    RollDropped,
    GroundChanged,
    ObjectivesChanged,
    SideChanged,
)
