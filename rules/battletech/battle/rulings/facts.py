"""What the GM changes by a free hand."""

from rules.battletech.battle.events.deeds import BuildingHit, Departed
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Status, Unit
from rules.engine.changes import Change
from rules.engine.ground import Block, reshaped


class UnitChanged(Fact, frozen=True):
    after: Unit
    changes: tuple[Change, ...]

    def apply(self, state: State) -> None:
        unit, after = state.unit[self.after.id], self.after.clone()
        for field in Unit.__struct_fields__:
            setattr(unit, field, getattr(after, field))
        vars(unit).clear()  # What was worked out from its old figures.


class UnitRestored(UnitChanged, frozen=True):
    """Its changes are what had to be mended."""


class UnitShifted(Fact, frozen=True):
    unit: int
    changes: tuple[Change, ...]
    cell: int
    facing: int
    wading: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.cell, unit.facing, unit.wading = self.cell, self.facing, self.wading
        state.trails.pop(self.unit, None)


class UnitRemoved(Fact, frozen=True):
    unit: int
    status: Status

    def apply(self, state: State) -> None:
        Departed(self.unit, self.status).apply(state)
        state.trails.pop(self.unit, None)


class ArmyWithdrew(Fact, frozen=True):
    army: int
    units: tuple[int, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            UnitRemoved(unit, Status.WITHDRAWN).apply(state)


class Arrived(Fact, frozen=True):
    """It holds the whole units, because most who replay it never saw them in reserve."""

    army: int
    units: tuple[Unit, ...]
    revealed: bool = False

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.enlist(unit.clone())
        state.reserves = tuple(unit for unit in state.reserves if unit.id not in state.unit)


class AttacksDropped(Fact, frozen=True):
    """What a unit has declared against one target, or against any, comes to nothing."""

    unit: int
    target: int | None = None

    def apply(self, state: State) -> None:
        unit, target = state.unit[self.unit], self.target
        unit.shots = tuple(s for s in unit.shots if target not in (None, s.target.unit))
        unit.swings = tuple(s for s in unit.swings if target not in (None, s.target.unit))


class SatOut(Fact, frozen=True):
    """A ruling left it nothing to do in this phase."""

    unit: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].acted = True
        if state.go and state.go.unit == self.unit:
            state.go = None


class GroundChanged(Fact, frozen=True, kw_only=True):
    block: Block
    terrain: str | None
    height: int | None
    changes: tuple[Change, ...]
    buildings: dict[int, int]  # All that now stand.
    wading: dict[int, int]  # By unit, for those in the block.

    def apply(self, state: State) -> None:
        if state.board:
            state.reshape(reshaped(state.board, self.block, self.terrain, self.height))
        state.buildings = dict(self.buildings)
        for unit, depth in self.wading.items():
            state.unit[unit].wading = depth


class BuildingChanged(Fact, frozen=True):
    cell: int
    before: int  # CF.
    after: int

    def apply(self, state: State) -> None:
        BuildingHit(self.cell, self.before, self.after).apply(state)


class CachePlaced(Fact, frozen=True):
    carrier: int | None
    cell: int

    def apply(self, state: State) -> None:
        mission = state.mission
        mission.carrier, mission.cache, mission.beside = self.carrier, self.cell, ()


FACTS = (
    UnitChanged,
    UnitRestored,
    UnitShifted,
    UnitRemoved,
    ArmyWithdrew,
    Arrived,
    AttacksDropped,
    SatOut,
    GroundChanged,
    BuildingChanged,
    CachePlaced,
)
