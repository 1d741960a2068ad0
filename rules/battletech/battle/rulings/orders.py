"""The rulings that are this system's own. In each, whatever is None stays as it is."""

from rules.battletech.battle.unit import Status
from rules.battletech.damage import Pilot
from rules.battletech.record_sheet import Location
from rules.battletech.tables import Chart, Side
from rules.board import Square
from rules.engine import rulings
from rules.engine.play import Order, Ruling


class ChangeUnit(Ruling, frozen=True, kw_only=True):
    unit: int
    name: str | None = None
    heat: int | None = None
    walk: int | None = None  # Before damage and heat. It ends a vehicle's motive damage.
    jump: int | None = None
    heat_sinks: int | None = None
    prone: bool | None = None
    shut_down: bool | None = None
    acted: bool | None = None


class ChangePilot(Ruling, frozen=True, kw_only=True):
    unit: int
    gunnery: int | None = None
    piloting: int | None = None
    wounds: int | None = None
    unconscious: bool | None = None
    fate: Pilot | None = None


class ChangeLocation(Ruling, frozen=True, kw_only=True):
    """Each figure is the points that are left."""

    unit: int
    location: Location
    armour: int | None = None
    rear_armour: int | None = None
    structure: int | None = None


class ChangeSlots(Ruling, frozen=True):
    unit: int
    location: Location
    slots: tuple[int, ...]  # Counted from 0.
    hit: bool = True


class ChangeAmmunition(Ruling, frozen=True):
    unit: int
    bin: int
    shots: int | None = None  # Those left. Here, None fills it.


class JamWeapon(Ruling, frozen=True):
    unit: int
    mount: int
    jammed: bool = True


class DealDamage(Ruling, frozen=True, kw_only=True):
    unit: int
    points: int
    location: Location | None = None  # None rolls on the chart.
    chart: Chart = Chart.FULL
    side: Side = Side.FRONT
    grouped: bool = False  # In fives, each a hit of its own.


class Reposition(Ruling, frozen=True):
    unit: int
    square: Square | None = None
    facing: int | None = None


class RemoveUnit(Ruling, frozen=True):
    """It leaves the battle or, if it had left, its fate is changed."""

    unit: int
    status: Status


class RestoreUnit(Ruling, frozen=True, kw_only=True):
    unit: int
    repaired: bool = False  # Otherwise only what put it out is mended.
    near: Square | None = None


class ChangeBuilding(Ruling, frozen=True):
    cell: int  # With miniatures, its number.
    cf: int


class PlaceCache(Ruling, frozen=True):
    """With a carrier or in a hex. With miniatures, neither puts it back on the table."""

    carrier: int | None = None
    square: Square | None = None


Edit = ChangeUnit | ChangePilot | ChangeLocation | ChangeSlots | ChangeAmmunition | JamWeapon

ORDERS: tuple[type[Order], ...] = (
    ChangeUnit,
    ChangePilot,
    ChangeLocation,
    ChangeSlots,
    ChangeAmmunition,
    JamWeapon,
    DealDamage,
    Reposition,
    RemoveUnit,
    RestoreUnit,
    ChangeBuilding,
    PlaceCache,
    rulings.Reveal,
    rulings.Reinforce,
    rulings.ChangeGround,
    rulings.WithdrawArmy,
    rulings.EndBattle,
)
