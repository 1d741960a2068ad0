"""Who is in a battle, for any system whose state keeps armies, units and hidden reserves."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol, TypeVar

from rules.engine.play import IllegalOrder
from rules.words import listed


class Unit(Protocol):
    id: int
    army: int
    side: int
    name: str
    mark: str


class Army(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def side(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def colour(self) -> str: ...


UnitT = TypeVar("UnitT", bound=Unit)
ArmyT_co = TypeVar("ArmyT_co", bound=Army, covariant=True)


class Forces(Protocol[UnitT, ArmyT_co]):
    """A system's state. The look-ups by id leave the reserves out."""

    units: list[UnitT]
    reserves: tuple[UnitT, ...]

    @property
    def armies(self) -> Sequence[ArmyT_co]: ...

    @property
    def unit(self) -> Mapping[int, UnitT]: ...

    @property
    def army(self) -> Mapping[int, ArmyT_co]: ...


def find_unit(state: Forces[UnitT, Army], unit: int) -> UnitT:
    if (found := state.unit.get(unit)) is None:
        raise IllegalOrder("There is no such unit in this battle.")
    return found


def find_reserve(state: Forces[UnitT, Army], unit: int) -> UnitT | None:
    return next((reserve for reserve in state.reserves if reserve.id == unit), None)


def find_army(state: Forces[UnitT, ArmyT_co], army: int) -> ArmyT_co:
    if (found := state.army.get(army)) is None:
        raise IllegalOrder("There is no such army in this battle.")
    return found


def reserves_of(state: Forces[UnitT, Army], armies: Collection[int]) -> tuple[UnitT, ...]:
    return tuple(unit for unit in state.reserves if unit.army in armies)


def side_name(state: Forces[UnitT, Army], side: int) -> str:
    return listed(army.name for army in state.armies if army.side == side)


def side_names(state: Forces[UnitT, Army]) -> dict[int, str]:
    return {army.side: side_name(state, army.side) for army in state.armies}
