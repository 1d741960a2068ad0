"""Everything that is known about a battle at one moment."""

from bisect import insort
from collections.abc import Collection
from copy import copy
from enum import StrEnum
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from rules.board import Board
from rules.engine.forces import reserves_of
from rules.engine.play import Result
from rules.tome.battle.ground import Ground, ground_of
from rules.tome.house_rules import HouseRules
from rules.tome.stats import Stats

NOWHERE = -1  # The cell of whatever is not on the board.


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    APPROACH = "approach"
    ROLL = "roll"  # The acting army has yet to roll its commands.
    ORDERS = "orders"
    STALEMATE = "stalemate"
    OVER = "over"


class Status(StrEnum):
    ACTIVE = "active"
    UNCONTROLLED = "uncontrolled"
    FLED = "fled"
    WITHDRAWN = "withdrawn"
    BROKEN = "broken"
    DESTROYED = "destroyed"


class Stance(StrEnum):
    SET = "set"
    FORTIFY = "fortify"


ACTIVE = Status.ACTIVE  # The searches test this most, and an enum's attributes are slow.
_ID = attrgetter("id")


class Unit(Struct, kw_only=True, omit_defaults=True):
    id: int
    army: int
    side: int
    name: str
    mark: str
    icon: str
    tags: tuple[str, ...]
    meanings: dict[str, str] = {}  # Of the tags that are the GM's own parts.
    stats: Stats
    hp: int
    cell: int = NOWHERE
    status: Status = Status.ACTIVE
    stance: Stance | None = None
    bank: int = 0  # R15: movement paid toward `bank_cell`.
    bank_cell: int = NOWHERE
    acted: bool = False
    rushed_in: bool = False  # It entered its square by a Rush (T37).
    closest: int | None = None  # The nearest it has been to an enemy, for the stalemate test.
    mustered_hp: int | None = None  # Its full HP on the roster, once the GM has changed that.


class Character(Struct, kw_only=True, omit_defaults=True):
    id: int
    army: int
    side: int
    name: str
    rating: int
    level: int
    hero: bool
    alive: bool = True
    cell: int = NOWHERE  # Where a hero stands while attached to no unit.
    unit: int | None = None
    leaders_faced: tuple[int, ...] = ()  # R42: the units that have hurt this hero this turn.


class Army(Struct, kw_only=True, omit_defaults=True):
    id: int
    name: str
    side: int
    colour: str
    commander: int | None
    rating: int
    morale: int | None
    full_morale: int | None
    morale_working: str
    routed: bool = False
    withdrawn: bool = False
    goes: int = 0  # The units that it has ordered in this round of the approach.
    passed: bool = False


class Commands(Struct, frozen=True):
    """T16: what the acting army rolled."""

    rating: int
    face: int


class State(Struct, kw_only=True, dict=True):
    """Only the fields are stored. The cached look-ups are rebuilt from them when needed."""

    board: Board
    house_rules: HouseRules
    defender: int | None
    armies: list[Army]  # In setup order.
    units: list[Unit]  # In id order, the lost ones too.
    characters: list[Character]
    phase: Phase = Phase.DEPLOYMENT
    round: int = 0  # Of the approach.
    turn: int = 0
    acting: int | None = None
    battle_order: tuple[int, ...] = ()  # The committed armies.
    waiting: tuple[int, ...] = ()  # The armies still to act in this turn.
    rolled: Commands | None = None
    commands: int = 0
    eventful: bool = False  # This round saw movement, or this turn saw a loss or an advance.
    quiet_turns: int = 0
    result: Result | None = None
    reserves: tuple[Unit, ...] = ()  # R51. Hidden, so no rule reads them and nothing alters them.

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.board, not self.house_rules.no_diagonals)

    @cached_property
    def unit(self) -> dict[int, Unit]:
        return {unit.id: unit for unit in self.units}

    @cached_property
    def army(self) -> dict[int, Army]:
        return {army.id: army for army in self.armies}

    @cached_property
    def character(self) -> dict[int, Character]:
        return {character.id: character for character in self.characters}

    @cached_property
    def occupants(self) -> list[tuple[Unit, ...]]:
        """The units in each cell. `put` keeps it true."""
        cells: list[tuple[Unit, ...]] = [()] * len(self.board.terrain)
        for unit in self.units:
            if unit.cell != NOWHERE:
                cells[unit.cell] += (unit,)
        return cells

    def put(self, unit: Unit, cell: int) -> None:
        occupants = self.occupants
        if unit.cell != NOWHERE:
            here = occupants[unit.cell]
            occupants[unit.cell] = tuple(u for u in here if u is not unit) if len(here) > 1 else ()
        unit.cell = cell
        if cell != NOWHERE:
            there = occupants[cell]
            occupants[cell] = tuple(sorted((*there, unit), key=_ID)) if there else (unit,)

    def enlist(self, unit: Unit) -> None:
        """Add a unit to the battle, in the cell that it names."""
        cell, unit.cell = unit.cell, NOWHERE
        insort(self.units, unit, key=_ID)
        self.unit[unit.id] = unit
        self.put(unit, cell)

    def reshape(self, board: Board) -> None:
        self.board = board
        vars(self).pop("ground", None)

    def controlled(self, army: int | None) -> list[Unit]:
        return [unit for unit in self.units if unit.army == army and unit.status is ACTIVE]

    def opponents(self, side: int) -> list[Unit]:
        """The controlled units of every other side."""
        return [unit for unit in self.units if unit.side != side and unit.status is ACTIVE]

    def hero_with(self, unit: Unit) -> Character | None:
        for character in self.characters:
            if character.unit == unit.id:
                return character
        return None

    def cell_of(self, hero: Character) -> int:
        return hero.cell if hero.unit is None else self.unit[hero.unit].cell

    def heroes(self) -> list[Character]:
        """The heroes who are on the board."""
        return [hero for hero in self.characters if self.cell_of(hero) != NOWHERE]


def clone(state: State) -> State:
    """A copy that shares only what never changes."""
    twin = copy(state)
    twin.armies = list(map(copy, state.armies))
    twin.units = list(map(copy, state.units))
    twin.characters = list(map(copy, state.characters))
    twin.ground = state.ground
    return twin


def view(state: State, armies: Collection[int]) -> State:
    """A copy without the other armies' reserves, which are the only secret."""
    seen = clone(state)
    seen.reserves = reserves_of(state, armies)
    return seen
