"""Who moves, and where a move ends."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.battletech.tables import Mode


class Mover(Struct, frozen=True):
    """A unit about to move, with its MP as heat and damage leave them."""

    cell: int
    facing: int
    walk: int
    run: int
    jump: int = 0
    vehicle: bool = False
    prone: bool = False  # It stays down, so can only turn.
    spent: int = 0  # MP already gone, on trying to stand.
    any_facing: bool = False  # It has just stood up.
    wary: bool = False  # It spends more MP, if it has them, to make fewer piloting rolls.
    friends: frozenset[int] = frozenset()  # Cells that it may pass through but not stop in.
    enemies: frozenset[int] = frozenset()


class Step(StrEnum):
    START = auto()
    AHEAD = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    JUMP = auto()
    LEAVE = auto()  # Off the map, from `Move.cell`.


class PilotingRoll(Struct, frozen=True):
    """A PSR for entering a hex (G7)."""

    cell: int
    modifier: int
    cause: str


# Moves only ever point backwards, and the collector would spend long on so many.
class Move(Struct, frozen=True, gc=False):
    """Where a unit is after a step, with the totals so far and the step before."""

    cell: int
    facing: int
    mode: Mode
    mp: int  # Including `Mover.spent`. The minimum move may cost more than the unit has.
    hexes: int  # Since it last switched between forward and reverse, for its TMM.
    psrs: tuple[PilotingRoll, ...]
    backwards: bool  # The last hex that it entered, it entered in reverse.
    step: Step
    before: "Move | None"

    @property
    def steps(self) -> list["Move"]:
        """The move as it stood after each step, from its start to itself."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    @property
    def path(self) -> tuple[int, ...]:
        """The cells that it passes, with the first and the last. A jump has only those two."""
        return tuple(dict.fromkeys(step.cell for step in self.steps))
