"""Jumping (G6)."""

from rules.battletech.ground.moves import Move, Mover, Step
from rules.battletech.ground.tables import OFF_MAP, Ground
from rules.battletech.tables import Mode


def jumps(ground: Ground, mover: Mover, mode: Mode) -> list[Move]:
    """Every landing in every facing, whether or not somebody is there."""
    origin = mover.cell
    if mover.prone or mover.spent or ground.depth[origin]:
        return []
    ceiling = ground.floor[origin] + mover.jump
    start = Move(origin, mover.facing, mode, 0, 0, (), False, Step.START, None)
    step = Step.JUMP
    moves: list[Move] = []
    ring, seen = [origin], {origin, OFF_MAP}
    for far in range(1, mover.jump + 1):
        # Each ring is one farther from the start, so every flight is a shortest path.
        ring = sorted(
            near
            for near in {near for cell in ring for near in ground.neighbours[cell]} - seen
            if ground.top[near] <= ceiling and ground.distance(origin, near) == far
        )
        seen.update(ring)
        moves += [
            Move(cell, facing, mode, far, far, ground.rolls[cell], False, step, start)
            for cell in ring
            if ground.enterable[cell]
            for facing in range(6)
        ]
    return moves
