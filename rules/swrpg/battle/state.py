"""Everything that is known about a battle at one moment."""

from bisect import insort
from collections.abc import Collection
from copy import copy
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from rules.board import Board, Square
from rules.dice import Thrown
from rules.engine.forces import reserves_of
from rules.engine.play import Result
from rules.swrpg.battle.ground import Ground, ground_of
from rules.swrpg.battle.kit import Bonus, Kit, kit_of
from rules.swrpg.dice import Pool, Reason
from rules.swrpg.effects import Band, Duration, Hook
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats

NOWHERE = -1  # The cell of whatever is not on the board.
DEEDS = 2  # An action and a maneuver, or two maneuvers.


class Phase(StrEnum):
    DEPLOYMENT = auto()
    INITIATIVE = auto()
    TURNS = auto()
    MASS_COMBAT = auto()  # The only phase of a battle with no board.
    OVER = auto()


class Status(StrEnum):
    ACTIVE = auto()
    WITHDRAWN = auto()
    BROKEN = auto()  # And fled.
    SURRENDERED = auto()  # Broken, and gave itself up.
    DESTROYED = auto()  # And its survivors fled.
    CAPTURED = auto()  # Destroyed, and its survivors were taken.


ACTIVE = Status.ACTIVE  # The searches test this most, and an enum's attributes are slow.


class Unit(Struct, kw_only=True, omit_defaults=True):
    id: int
    army: int
    side: int
    name: str
    mark: str
    icon: str
    tags: tuple[str, ...]
    stats: Stats  # Changed only by `State.refit`.
    morale: int | None  # None for a unit that has none, never 0.
    losses: int = 0  # They may pass the threshold.
    cell: int = NOWHERE  # Changed only by `State.put`.
    status: Status = Status.ACTIVE
    acted: bool = False  # Its turn in this round is over.
    bonuses: tuple[Bonus, ...] = ()  # From talents that were activated.
    setbacks: int = 0  # On its next Attack, bought with threat.
    exposed: int = 0  # Boosts on the next Attack against it this round, bought with advantage.


class Army(Struct, kw_only=True, frozen=True):
    id: int
    name: str
    side: int
    colour: str


class Side(Struct, kw_only=True, omit_defaults=True):
    id: int
    prepared: bool = False
    score: int = 0
    initiative: tuple[int, int] | None = None  # Successes and advantage.


class Go(Struct, frozen=True, omit_defaults=True):
    """The turn that one unit is part-way through."""

    unit: int
    deeds: int = DEEDS  # Actions and maneuvers left.
    action: bool = True  # One of them may still be an action.
    used: tuple[str, ...] = ()  # The keys of its powers and free Moves that are spent.
    hit: bool = False  # The last thing that it did was to hit.


class Roll(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An Attack that has been rolled, and whose symbols are still to be spent."""

    attacker: int
    target: int
    band: Band | None  # None with no board.
    tag: str = ""
    pool: Pool
    reasons: tuple[Reason, ...]
    thrown: Thrown
    successes: int  # Net, as is the advantage. Below 0, that is threat.
    advantage: int
    triumphs: int = 0
    despairs: int = 0


class State(Struct, kw_only=True, dict=True):
    """Only the fields are stored. The cached look-ups are rebuilt from them when needed."""

    board: Board | None  # None in a Mass Combat check, where every unit is NOWHERE.
    house_rules: HouseRules
    sides: list[Side]  # Two. The first starts in the south, and wins a tie for initiative.
    armies: list[Army]  # In setup order.
    units: list[Unit]  # In id order, the lost ones too.
    objectives: tuple[Square, ...] = ()
    phase: Phase = Phase.DEPLOYMENT
    round: int = 0
    first: int | None = None  # The side that won the initiative.
    acting: int | None = None  # A side.
    go: Go | None = None
    roll: Roll | None = None
    result: Result | None = None
    reserves: tuple[Unit, ...] = ()  # Hidden, so no rule reads them and nothing alters them.

    @cached_property
    def ground(self) -> Ground:
        """With no board, it has no squares."""
        return ground_of(self.board, self.house_rules)

    @cached_property
    def unit(self) -> dict[int, Unit]:
        return {unit.id: unit for unit in self.units}

    @cached_property
    def army(self) -> dict[int, Army]:
        return {army.id: army for army in self.armies}

    @cached_property
    def side(self) -> dict[int, Side]:
        return {side.id: side for side in self.sides}

    @cached_property
    def kits(self) -> dict[int, Kit]:
        return {unit.id: kit_of(unit.id, unit.stats) for unit in self.units}

    @cached_property
    def auras(self) -> dict[Hook, list[Bonus]]:
        auras: dict[Hook, list[Bonus]] = {}
        for kit in self.kits.values():
            for bonus in kit.auras:
                auras.setdefault(bonus.effect.hook, []).append(bonus)
        return auras

    @cached_property
    def occupants(self) -> list[Unit | None]:
        """The unit in each cell. `put` keeps it true."""
        cells: list[Unit | None] = [None] * len(self.ground.terrain)
        for unit in self.units:
            if unit.cell != NOWHERE:
                cells[unit.cell] = unit
        return cells

    def put(self, unit: Unit, cell: int) -> None:
        """Change a unit's square, which ends the bonuses that last until it does."""
        if cell == unit.cell:
            return
        occupants = self.occupants
        if unit.cell != NOWHERE and occupants[unit.cell] is unit:
            occupants[unit.cell] = None
        unit.cell = cell
        if cell != NOWHERE:
            occupants[cell] = unit
        if unit.bonuses:
            unit.bonuses = lasting(unit.bonuses)

    def enlist(self, unit: Unit) -> None:
        """Add a unit to the battle, in the cell that it names."""
        insort(self.units, unit, key=lambda each: each.id)
        self._forget("unit", "kits", "auras", "occupants")

    def refit(self, unit: Unit, stats: Stats) -> None:
        unit.stats = stats
        self._forget("kits", "auras")

    def reshape(self, board: Board) -> None:
        self.board = board
        self._forget("ground")

    def _forget(self, *look_ups: str) -> None:
        for name in look_ups:
            vars(self).pop(name, None)

    def fighting(self, side: int | None) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side and unit.status is ACTIVE]

    def waiting(self, side: int | None) -> list[Unit]:
        """A side's units that have not finished a turn in this round."""
        return [u for u in self.units if u.side == side and not u.acted and u.status is ACTIVE]

    def opponents(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.side != side and unit.status is ACTIVE]

    def other_side(self, side: int | None) -> int:
        first, second = self.sides
        return second.id if side == first.id else first.id


def lasting(bonuses: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    """Those that do not depend on staying put."""
    return tuple(bonus for bonus in bonuses if bonus.effect.duration is not Duration.UNTIL_MOVED)


def clone(state: State) -> State:
    """A copy that shares only what never changes."""
    twin = copy(state)
    twin.sides = list(map(copy, state.sides))
    twin.armies = list(state.armies)
    twin.units = list(map(copy, state.units))
    twin.ground, twin.kits, twin.auras = state.ground, state.kits, state.auras
    return twin


def view(state: State, armies: Collection[int]) -> State:
    """A copy without the other armies' reserves, which are the only secret."""
    seen = clone(state)
    seen.reserves = reserves_of(state, armies)
    return seen
