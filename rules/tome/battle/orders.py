"""What can be ordered. These come from the browser, so nothing in them is trusted."""

from enum import StrEnum

from rules.board import Square
from rules.engine import rulings
from rules.engine.play import Order, Ruling
from rules.tome.battle.state import Status


class Deed(StrEnum):
    """What a unit does with its go. The last two cost no command (R24)."""

    MOVE = "move"
    CHARGE = "charge"
    RUSH = "rush"
    CHARGE_RUSH = "charge_rush"
    SET = "set"
    FORTIFY = "fortify"
    ATTACK = "attack"
    SHOOT = "shoot"

    @property
    def label(self) -> str:
        return "Charge and Rush" if self is Deed.CHARGE_RUSH else self.capitalize()


MOVES = frozenset({Deed.MOVE, Deed.CHARGE, Deed.RUSH, Deed.CHARGE_RUSH})
CHARGES = frozenset({Deed.CHARGE, Deed.CHARGE_RUSH})
RUSHES = frozenset({Deed.RUSH, Deed.CHARGE_RUSH})
STANCES = frozenset({Deed.SET, Deed.FORTIFY})
FREE = frozenset({Deed.ATTACK, Deed.SHOOT})


class Act(Order, frozen=True):
    """One unit's whole go: its tactic, and then its exchange or its shot."""

    unit: int
    tactic: Deed
    path: tuple[Square, ...] = ()  # The squares to enter. The last may be only paid toward.
    target: int | None = None  # None leaves a fight that it cannot avoid to R23.
    shoots: bool = False  # After a move or a stance, it shoots its target.
    hero: int | None = None  # It shoots at this hero's square, in place of a target (R43).
    together: bool = False  # In the approach: more of its group will move before anyone else.


class Pass(Order, frozen=True):
    """Give no more orders in this round of the approach."""


class RollCommands(Order, frozen=True):
    pass


class EndTurn(Order, frozen=True):
    pass


class Place(Ruling, frozen=True):
    unit: int
    square: Square


class DeployAutomatically(Ruling, frozen=True):
    pass


class Begin(Ruling, frozen=True):
    pass


class AcceptStalemate(Ruling, frozen=True):
    pass


class PlayOn(Ruling, frozen=True):
    pass


class CastSpell(Ruling, frozen=True):
    units: tuple[int, ...]
    coverage: int  # Per cent of each square.
    damage: int | None = None
    level: int | None = None  # For a spell that deals no damage.
    name: str = ""


class AttackLeader(Ruling, frozen=True):
    hero: int
    unit: int
    neutralised: bool = False
    steps_in: bool = False  # The hero first moves to the unit's square.


class AttachHero(Ruling, frozen=True):
    hero: int
    unit: int


class DetachHero(Ruling, frozen=True):
    hero: int


class MoveHero(Ruling, frozen=True):
    hero: int
    square: Square


class KillCommander(Ruling, frozen=True):
    army: int
    successor: int | None = None  # Needed only to settle a tie.


class ChangeUnit(Ruling, frozen=True, kw_only=True):
    """Whatever is None stays as it is."""

    unit: int
    name: str | None = None
    hp: int | None = None
    full_hp: int | None = None
    damage: int | None = None
    move: int | None = None
    morale: int | None = None
    fearless: bool = False  # Its Morale becomes the rule book's "--".
    dr: int | None = None
    ranged: int | None = None  # 0 takes its ranged attack away.
    leader_cr: int | None = None
    stance: bool | None = None  # It is Set or Fortified, as its square allows.
    acted: bool | None = None
    controlled: bool | None = None


class RemoveUnit(Ruling, frozen=True):
    unit: int
    status: Status
    costs_morale: bool = True


class RestoreUnit(Ruling, frozen=True):
    unit: int
    hp: int | None = None  # None is what it left with, or full HP if that was nothing.
    near: Square | None = None
    restores_morale: bool = False


class ChangeArmy(Ruling, frozen=True, kw_only=True):
    army: int
    morale: int | None = None
    rating: int | None = None
    commands: int | None = None


ORDERS: tuple[type[Order], ...] = (
    Act,
    Pass,
    RollCommands,
    EndTurn,
    Place,
    DeployAutomatically,
    Begin,
    AcceptStalemate,
    PlayOn,
    CastSpell,
    AttackLeader,
    AttachHero,
    DetachHero,
    MoveHero,
    KillCommander,
    ChangeUnit,
    RemoveUnit,
    RestoreUnit,
    ChangeArmy,
    *rulings.ORDERS,
)
