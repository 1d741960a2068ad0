"""The legal moves of a unit in one mode: to anywhere, to one hex, off the map or into a target."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.battletech.ground.jumping import jumps
from rules.battletech.ground.moves import Move, Mover, Step
from rules.battletech.ground.tables import Ground
from rules.battletech.ground.walking import walks
from rules.battletech.tables import Mode


def reach(ground: Ground, mover: Mover, mode: Mode) -> list[Move]:
    """The cheapest move, or if it is wary the safest, to each hex and facing where it may stop.

    Spending no MP is standing still, so only that mode gives such a move.
    """
    taken = (mover.friends | mover.enemies) - {mover.cell}
    moves = _search(ground, mover, mode, may_reverse=True)
    if mode is Mode.STAND:
        return list(moves)
    ends = [move for move in moves if move.mp and move.cell not in taken]
    return _safest(ends) if mover.wary else ends


def move_to(
    ground: Ground, mover: Mover, mode: Mode, cell: int, facing: int, *, spare: int = 0
) -> Move | None:
    """A detour is taken only if it leaves `spare` MP."""
    if cell in (mover.friends | mover.enemies) - {mover.cell}:
        return None
    found = None
    for move in _search(ground, mover, mode, may_reverse=True):
        if move.cell == cell and move.facing == facing and (move.mp or mode is Mode.STAND):
            found = move if not found or move.mp + spare <= _allowance(mover, mode) else found
    return found


def ways_out(ground: Ground, mover: Mover, mode: Mode, edge: Collection[int]) -> list[Move]:
    """The moves that leave the map from one of these cells, the safest and cheapest first."""
    if mover.prone:
        return []
    allowance = _allowance(mover, mode)
    moves = [
        replace(move, mp=move.mp + 1, step=Step.LEAVE, before=move)
        for move in _search(ground, mover, mode, may_reverse=True)
        if move.cell in edge and move.mp < allowance and move.cell not in mover.enemies
    ]
    return sorted(moves, key=lambda move: (len(move.psrs), move.mp, move.cell, move.facing))


def run_ups(ground: Ground, mover: Mover, mode: Mode, target: int) -> list[Move]:
    """The moves from which it can charge into a cell (G15), the most hexes first.

    Each stops next to the target, facing it, with the MP left to enter its hex.
    """
    if mover.prone or mover.vehicle or mode not in (Mode.WALK, Mode.RUN):
        return []
    if mode is Mode.RUN and ground.depth[target]:
        return []
    allowance, costs = _allowance(mover, mode), ground.mech_costs
    moves = [
        move
        for move in _search(ground, mover, mode, may_reverse=mode is Mode.RUN)
        if ground.neighbours[move.cell][move.facing] == target
        and (move.cell == mover.cell or move.cell not in mover.friends)
        and abs(ground.floor[move.cell] - ground.floor[target]) <= 1
        and 0 < costs[move.cell * 6 + move.facing] <= allowance - move.mp
    ]
    return sorted(
        _safest(moves), key=lambda move: (-move.hexes, len(move.psrs), move.mp, move.cell)
    )


def jump_onto(ground: Ground, mover: Mover, mode: Mode, target: int) -> Move | None:
    """The jump of a death from above, which lands facing the way that it flew."""
    facing = ground.facing_towards(mover.cell, target)
    landings = jumps(ground, mover, mode)
    return next((move for move in landings if (move.cell, move.facing) == (target, facing)), None)


def _safest(moves: Iterable[Move]) -> list[Move]:
    """One for each hex and facing. A search lists the safer ways later."""
    return list({move.cell * 6 + move.facing: move for move in moves}.values())


def _allowance(mover: Mover, mode: Mode) -> int:
    return {Mode.WALK: mover.walk, Mode.RUN: mover.run, Mode.JUMP: mover.jump}.get(mode, 0)


# A move is searched for when it is offered or chosen, and again when it is carried out.
@lru_cache(maxsize=32)
def _search(ground: Ground, mover: Mover, mode: Mode, *, may_reverse: bool) -> Sequence[Move]:
    match mode:
        case Mode.STAND:
            return [Move(mover.cell, mover.facing, mode, 0, 0, (), False, Step.START, None)]
        case Mode.JUMP:
            return jumps(ground, mover, mode)
        case _:
            return walks(ground, mover, mode, may_reverse=may_reverse)
