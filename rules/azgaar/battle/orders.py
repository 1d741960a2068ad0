"""What can be asked of a battle. Regiments take no orders of their own."""

from rules.azgaar.battle.tables import BattleType, Phase, Role
from rules.engine.play import Order, Ruling
from rules.engine.setup import ArmySetup, UnitSetup


class Open(Order, frozen=True):
    """Settles the type, the dice, the first phases and morale."""


class FightRound(Order, frozen=True):
    pass


class Conclude(Order, frozen=True):
    """Ends a battle that has run its course."""


class CallOff(Ruling, frozen=True):
    """Ends the battle as it stands."""


class RollAgain(Ruling, frozen=True):
    role: Role | None = None  # None rolls both dice, and chooses the phases again.


class SetPhase(Ruling, frozen=True):
    role: Role
    phase: Phase


class ChangeType(Ruling, frozen=True):
    to: BattleType


class Rename(Ruling, frozen=True):
    name: str


class Join(Ruling, frozen=True):
    army: int
    units: tuple[UnitSetup, ...]


class Intervene(Ruling, frozen=True):
    """Brings in an army that was not there at the start."""

    army: ArmySetup


ORDERS = (
    Open,
    FightRound,
    Conclude,
    CallOff,
    RollAgain,
    SetPhase,
    ChangeType,
    Rename,
    Join,
    Intervene,
)
