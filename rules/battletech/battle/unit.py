"""A 'Mech or a transport in a battle."""

from copy import copy
from enum import StrEnum, auto

from msgspec import Struct, field

from rules.battletech.damage import Damage
from rules.battletech.record_sheet import Location, RecordSheet
from rules.battletech.tables import Chart, Mode, Side
from rules.working import Term

__all__ = ["LOST", "NOWHERE", "Mode", "Movement", "Shot", "Status", "Swing", "Target", "Unit"]

NOWHERE = -1  # The cell of whatever is not on the board.


class Status(StrEnum):
    ACTIVE = auto()
    WITHDRAWN = auto()  # By its home edge.
    ESCAPED = auto()  # By the edge that its mission asks for.
    ABANDONED = auto()
    DESTROYED = auto()


LOST = (Status.DESTROYED, Status.ABANDONED)


class Movement(Struct, frozen=True):
    mode: Mode = Mode.STAND
    hexes: int = 0  # As they count for its target movement modifier.


class Target(Struct, frozen=True, omit_defaults=True):
    """A unit, or else the building or marker in a cell."""

    unit: int | None = None
    cell: int = NOWHERE


class Shot(Struct, frozen=True, omit_defaults=True):
    """One weapon against one target, at the number that it is declared with."""

    mount: int
    target: Target
    terms: tuple[Term, ...]
    number: int  # To hit. 0 for a building next door, which cannot be missed.
    side: Side = Side.FRONT
    partial_cover: bool = False
    double: bool = False  # An Ultra autocannon fires twice.
    cluster: bool = False  # An LB-X autocannon fires pellets.


class Swing(Struct, frozen=True, omit_defaults=True):
    """One physical attack against one target, at the number that it is declared with."""

    manner: str  # A key of `tables.PHYSICAL_MODIFIERS`.
    target: Target
    terms: tuple[Term, ...]
    number: int
    damage: int
    working: str  # Of the damage.
    chart: Chart
    side: Side
    limb: Location | None = None


class Unit(Struct, kw_only=True, omit_defaults=True, dict=True):
    id: int
    army: int
    side: int
    name: str
    mark: str
    icon: str
    sheet: RecordSheet
    damage: Damage = field(default_factory=Damage)
    status: Status = Status.ACTIVE

    cell: int = NOWHERE
    facing: int = 0  # Hexsides clockwise from north.
    twist: int = 0  # -1 is to its left.
    prone: bool = False
    wading: int = 0  # The depth of the water that it stands in.
    movement: Movement = Movement()  # This turn's once it has moved, and until then the last.
    acted: bool = False  # In this phase.
    target: Target | None = None  # What the tables last picked for it.
    move_dice: tuple[int, ...] = ()  # What it last rolled on the movement table.

    heat: int = 0
    shut_down: bool = False
    unconscious: bool = False
    knocked_out: int = 0  # The turn in which its pilot last passed out.
    jammed: tuple[int, ...] = ()  # Mounts that are out for this battle.
    cruise_lost: int = 0  # A vehicle's motive damage.
    stalled: bool = False

    # Until the heat phase.
    fired: tuple[int, ...] = ()  # Mounts.
    weapon_heat: int = 0
    tries_to_stand: int = 0

    # Until the end of the phase.
    shots: tuple[Shot, ...] = ()  # Declared, and not yet resolved.
    swings: tuple[Swing, ...] = ()
    battering: int = 0  # The damage that it has taken.
    breached: tuple[Location, ...] = ()  # Where it has taken critical hits.
    checks: tuple[Term, ...] = ()  # The PSRs that it owes.
    toppled: str = ""  # Why it will fall with no roll.
    fresh_wounds: int = 0  # That its pilot has yet to roll for.

    def clone(self) -> "Unit":
        """A copy that shares only what never changes."""
        twin, lost = copy(self), self.damage
        twin.damage = Damage(
            armour=lost.armour.copy(),
            rear_armour=lost.rear_armour.copy(),
            structure=lost.structure.copy(),
            slots=lost.slots.copy(),
            shots=lost.shots.copy(),
            wounds=lost.wounds,
            pilot=lost.pilot,
        )
        vars(twin).update(vars(self))
        return twin
