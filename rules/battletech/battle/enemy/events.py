"""What the enemy rolled, and what it made of that. A replay reads these and never rolls (A1)."""

from rules.battletech.battle.fact import Fact
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target


class TargetRolled(Fact, frozen=True):
    unit: int
    face: int
    result: str
    instruction: str


class RolledOff(Fact, frozen=True):
    unit: int
    tied: tuple[Target, ...]
    faces: tuple[int, ...]


class Targeted(Fact, frozen=True):
    unit: int
    target: Target
    why: str
    cache: bool = False  # The target's cell holds the data cache, not a building.

    def apply(self, state: State) -> None:
        state.unit[self.unit].target = self.target


class MoveRolled(Fact, frozen=True):
    unit: int
    faces: tuple[int, ...]
    result: str
    instruction: str
    mood: str = ""

    def apply(self, state: State) -> None:
        state.unit[self.unit].move_dice = self.faces


class FireRolled(Fact, frozen=True):
    unit: int
    face: int
    result: str
    instruction: str


class Reasoned(Fact, frozen=True):
    """Why a unit does something that no die asked for."""

    unit: int
    text: str  # Follows its name.


FACTS: tuple[type[Fact], ...] = (
    TargetRolled,
    RolledOff,
    Targeted,
    MoveRolled,
    FireRolled,
    Reasoned,
)
