"""Everything that a battle of regiments remembers."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction

import msgspec
from msgspec import Struct

from rules.azgaar.battle.tables import BattleType, Phase, Phases, Role
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, UnitType
from rules.engine.play import Result

FULL_MORALE = 100
LONGEST_NAME = 100


class Battlefield(Struct, frozen=True, kw_only=True):
    """What a battle needs to know of its world. It travels in `Setup.particulars`."""

    place: str
    biome: int = 0
    fortified: bool = False  # A burg here has walls or a citadel.
    population_rate: float = 1000
    unit_types: tuple[UnitType, ...] = DEFAULT_UNIT_TYPES

    @property
    def types_by_name(self) -> dict[str, UnitType]:
        return {each.name: each for each in self.unit_types}


class Army(Struct, frozen=True):
    id: int
    name: str
    colour: str
    role: Role


class Unit(Struct, kw_only=True):
    """A regiment in the battle."""

    id: int
    army: int
    name: str
    icon: str
    naval: bool
    supply: int  # The distance from its base.
    troops: dict[str, int]  # As it arrived.
    survivors: dict[str, int]

    @property
    def full_strength(self) -> int:
        return sum(self.troops.values())

    @property
    def strength(self) -> int:
        return sum(self.survivors.values())


class Side(Struct, kw_only=True):
    number: int  # As the engine knows it.
    units: list[Unit] = []
    phase: Phase = Phase.SKIRMISH
    die: int = 1
    power: float = 0
    morale: float = FULL_MORALE
    strain: float = 0  # The sum of its rounds' loss rates, whoever really fell.

    @property
    def survivors(self) -> Counter[str]:
        survivors: Counter[str] = Counter()
        for unit in self.units:
            survivors.update(unit.survivors)
        return survivors

    @property
    def strength(self) -> int:
        return sum(unit.strength for unit in self.units)

    @property
    def share_lost(self) -> Fraction:
        return 1 - Fraction(self.strength, sum(unit.full_strength for unit in self.units))


class State(Struct, kw_only=True):
    field: Battlefield
    armies: tuple[Army, ...]
    sides: dict[Role, Side]
    name: str = ""
    type: BattleType | None = None  # None until the battle is opened.
    fought: list[Phases] = []  # One pair for each round.
    type_set_after: int = 0  # Rounds. A changed type counts its own from there.
    dice_rolled: int = 0
    result: Result | None = None

    @property
    def attackers(self) -> Side:
        return self.sides[Role.ATTACKERS]

    @property
    def defenders(self) -> Side:
        return self.sides[Role.DEFENDERS]

    @property
    def phases(self) -> Phases:
        return self.attackers.phase, self.defenders.phase

    @property
    def units(self) -> list[Unit]:
        return self.attackers.units + self.defenders.units

    def unit(self, unit: int) -> Unit:
        return {each.id: each for each in self.units}[unit]


def turn(state: State) -> int:
    return len(state.fought)


def clone(state: State) -> State:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State)


def view(state: State, armies: Collection[int]) -> State:
    """Nothing in a battle of regiments is secret."""
    return clone(state)
