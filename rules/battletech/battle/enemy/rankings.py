"""A4: which of a unit's possible moves a table result means."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec import Struct

from rules.battletech.battle.combat import target_movement
from rules.battletech.battle.enemy.tables import Manoeuvre
from rules.battletech.battle.unit import Movement
from rules.battletech.ground import (
    STANDING,
    Arc,
    Ground,
    Move,
    Side,
    arc_of,
    degrees_off,
    gaps,
    side_struck,
    sight,
)

HIDDEN = 4  # The cover of a hex that cannot be seen.
_SIDES = {Side.REAR: 0, Side.LEFT: 1, Side.RIGHT: 1, Side.FRONT: 2}

Criterion = Callable[[Move], int]  # Lower is better.


class Mark(Struct, frozen=True):
    """Something that a move is judged against: a target, a threat or the unit that moves."""

    cell: int
    facing: int = 0
    height: int = STANDING
    vehicle: bool = False


def winnow(moves: Sequence[Move], criteria: Sequence[Criterion]) -> Move:
    """The best by each criterion in turn, so that the dear ones are asked of few moves."""
    for criterion in criteria:
        if len(moves) == 1:
            break
        scores = list(map(criterion, moves))
        least = min(scores)
        moves = [move for move, score in zip(moves, scores, strict=True) if score == least]
    return moves[0]


def cover(ground: Ground, threat: Mark, cell: int, height: int = STANDING) -> int:
    seen = sight(ground, threat.cell, cell, threat.height, height)
    return HIDDEN if seen.blocked else seen.modifier


class Ranking:
    """The criteria of one unit, about one target and one threat."""

    def __init__(self, ground: Ground, unit: Mark, target: Mark, threat: Mark) -> None:
        self._ground, self._unit, self._target, self._threat = ground, unit, target, threat
        self._range = cache(lambda cell: ground.distance(cell, target.cell))
        self._threat_range = cache(lambda cell: ground.distance(cell, threat.cell))
        self._bearing = cache(lambda cell: ground.bearing(cell, target.cell))
        self._cover = cache(lambda cell: cover(ground, threat, cell, unit.height))
        self._blind = cache(
            lambda cell: sight(ground, cell, target.cell, unit.height, target.height).blocked
        )

    def criteria(self, manoeuvre: Manoeuvre) -> list[Criterion]:
        """A jump must better the first of them to be taken."""
        own: list[Criterion]
        match manoeuvre:
            case Manoeuvre.FALL_BACK:
                own = [self._shelter, self._threat_behind, self._nearness]
            case Manoeuvre.KEEP_DISTANCE:
                own = [self._drift, self._unsighted, self._off_arc, slowness, self._exposure]
            case Manoeuvre.FLANK:
                own = [self._lost_shot, self._side, self._on_its_nose, self._gap()]
            case _:
                own = [self._gap(), self._off_arc, self._exposure]
        return own + self.tie_breaks()

    def tie_breaks(self) -> list[Criterion]:
        squares, height = self._ground.squares, self._ground.board.height
        return [
            self._off_arc,
            lambda move: len(move.psrs),
            slowness,
            lambda move: move.mp,
            lambda move: squares[move.cell][0] * height + squares[move.cell][1],
            lambda move: move.facing,
        ]

    def _gap(self) -> Criterion:
        gap = gaps(self._ground, self._target.cell, vehicle=self._unit.vehicle)
        return lambda move: gap[move.cell]

    def _off_arc(self, move: Move) -> int:
        return arc_of(self._bearing(move.cell), move.facing) is not Arc.FORWARD

    def _exposure(self, move: Move) -> int:
        return -self._cover(move.cell)

    def _unsighted(self, move: Move) -> int:
        return self._blind(move.cell)

    def _shelter(self, move: Move) -> int:
        """The cover of a farther hex. Any of those beats one as near, and that a nearer one."""
        gained = self._threat_range(move.cell) - self._threat_range(self._unit.cell)
        if gained < 0:
            return 2 * (HIDDEN + 2)
        return (0 if gained else HIDDEN + 2) - self._cover(move.cell)

    def _threat_behind(self, move: Move) -> int:
        return arc_of(self._ground.bearing(move.cell, self._threat.cell), move.facing) is Arc.REAR

    def _nearness(self, move: Move) -> int:
        return -self._threat_range(move.cell)

    def _drift(self, move: Move) -> int:
        return abs(self._range(move.cell) - self._range(self._unit.cell))

    def _lost_shot(self, move: Move) -> int:
        """A farther hex is worse than any that is only out of sight or arc."""
        if self._range(move.cell) > self._range(self._unit.cell):
            return 2
        return self._off_arc(move) or self._blind(move.cell)

    def _side(self, move: Move) -> int:
        target = self._target
        return _SIDES[side_struck(self._bearing(move.cell), target.facing, vehicle=target.vehicle)]

    def _on_its_nose(self, move: Move) -> int:
        return -degrees_off(self._bearing(move.cell) + 180, self._target.facing)


def slowness(move: Move) -> int:
    return -target_movement(Movement(move.mode, move.hexes)).amount
