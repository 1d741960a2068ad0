"""What the player tells Muster of the table, and how the log tells it."""

from msgspec.structs import replace

from rules.battletech.battle.combat.wording import mention
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.state import State
from rules.battletech.battle.tabletop import Instruction, Measure
from rules.battletech.battle.unit import Mode, Movement
from rules.battletech.battle.wording import modifiers
from rules.battletech.tables import MOVED
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.words import counted


class BaseBuilt(Fact, frozen=True):
    """With no hexes, a Base Raid's buildings are known by their places in this list."""

    strengths: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.buildings = dict(enumerate(self.strengths))
        state.mission.base = tuple(state.buildings)


class Instructed(Fact, frozen=True):
    instructions: tuple[Instruction, ...]

    def apply(self, state: State) -> None:
        state.tabletop = replace(state.tabletop, instructions=self.instructions)


class MoveNoted(Fact, frozen=True):
    unit: int
    movement: Movement

    def apply(self, state: State) -> None:
        state.unit[self.unit].movement = self.movement


class Measured(Fact, frozen=True):
    measure: Measure

    def apply(self, state: State) -> None:
        unit = state.unit[self.measure.unit]
        if not unit.fired:
            unit.target = self.measure.target
        others = (each for each in state.tabletop.measures if each.unit != unit.id)
        state.tabletop = replace(state.tabletop, measures=(*others, self.measure))


class StanceNoted(Fact, frozen=True):
    unit: int
    prone: bool
    wading: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.prone, unit.wading = self.prone, self.wading


class Prompted(Fact, frozen=True):
    """Something for the player to do to a miniature."""

    unit: int
    text: str  # Follows its name.


FACTS = (BaseBuilt, Instructed, MoveNoted, Measured, StanceNoted, Prompted)


def describe(state: State, event: Event) -> Line | None:
    match event:
        case MoveNoted(unit, movement):
            hexes = f" {counted(movement.hexes, 'hex', 'hexes')}" * (movement.mode != Mode.STAND)
            text = f" {MOVED[movement.mode]}{hexes}."
            return Line((mention(state, unit), text), modifiers(movement))
        case StanceNoted(unit, prone, wading):
            where = f"in water of depth {wading}" if wading else "on dry ground"
            return Line((mention(state, unit), f" was {'prone' if prone else 'upright'} {where}."))
        case Prompted(unit, text):
            return Line((mention(state, unit), f" {text}."))
    return None
