"""Walking and running (G5, G7, G24): a cheapest-path search over hex and facing."""

from typing import TYPE_CHECKING

from rules.battletech.ground.moves import Move, Mover, Step
from rules.battletech.ground.tables import Ground

if TYPE_CHECKING:
    from rules.battletech.battle.unit import Mode

# An enum's members are slow to look up, and the search names thousands.
_AHEAD, _BACK = Step.AHEAD, Step.BACK
_TURNS = tuple(
    (((facing - 1) % 6, Step.LEFT), ((facing + 1) % 6, Step.RIGHT)) for facing in range(6)
)


def walks(ground: Ground, mover: Mover, mode: "Mode", *, may_reverse: bool) -> list[Move]:
    """The cheapest way to each hex and facing. Of equals: the fewest PSRs, then the most hexes."""
    running = mode.value == "run"
    allowance = mover.run if running else mover.walk
    may_reverse = may_reverse and not running
    costs, rolls = ground.costs(vehicle=mover.vehicle), ground.rolls
    neighbours, floor, depth = ground.neighbours, ground.floor, ground.depth
    enemies, upright, on_legs = mover.enemies, not mover.prone, not mover.vehicle

    best: dict[int, Move] = {}
    waiting: list[list[int]] = [[] for _ in range(max(allowance, mover.spent) + 1)]
    for facing in range(6) if mover.any_facing else (mover.facing,):
        state = mover.cell * 6 + facing
        best[state] = Move(mover.cell, facing, mode, mover.spent, 0, (), False, Step.START, None)
        waiting[mover.spent].append(state)

    for spent in range(mover.spent, allowance):
        for state in waiting[spent]:
            move = best[state]
            if move.mp != spent:  # A cheaper way was found after it was queued.
                continue
            cell, facing, psrs = move.cell, move.facing, move.psrs
            for turned, step in _TURNS[facing]:
                onto, mp = cell * 6 + turned, spent + 1
                known = best.get(onto)
                if known is None or mp < known.mp:
                    waiting[mp].append(onto)
                elif mp > known.mp or (len(psrs), known.hexes) >= (len(known.psrs), move.hexes):
                    continue
                best[onto] = Move(
                    cell, turned, mode, mp, move.hexes, psrs, move.backwards, step, move
                )
            if not upright:
                continue
            for back in (False, True) if may_reverse else (False,):
                heading = (facing + 3) % 6 if back else facing
                mp = spent + costs[cell * 6 + heading]
                if mp == spent or mp > allowance:
                    continue
                near = neighbours[cell][heading]
                if near in enemies or (running and depth[near]):
                    continue
                if back and floor[near] != floor[cell]:
                    continue
                onto = near * 6 + facing
                hexes = move.hexes + 1 if back == move.backwards else 1
                risks = psrs + rolls[near] if on_legs else psrs
                known = best.get(onto)
                if known is None or mp < known.mp:
                    waiting[mp].append(onto)
                elif mp > known.mp or (len(risks), known.hexes) >= (len(known.psrs), hexes):
                    continue
                step = _BACK if back else _AHEAD
                best[onto] = Move(near, facing, mode, mp, hexes, risks, back, step, move)

    if running and (least := _minimum_move(ground, mover, mode)):
        best.setdefault(least.cell * 6 + least.facing, least)
    return list(best.values())


def _minimum_move(ground: Ground, mover: Mover, mode: "Mode") -> Move | None:
    """One legal step ahead that is beyond its walking MP, as the whole move."""
    cost = ground.costs(vehicle=mover.vehicle)[mover.cell * 6 + mover.facing]
    ahead = ground.neighbours[mover.cell][mover.facing]
    if mover.prone or mover.spent or not 0 < mover.walk < cost or ahead in mover.enemies:
        return None
    start = Move(mover.cell, mover.facing, mode, 0, 0, (), False, Step.START, None)
    psrs = () if mover.vehicle else ground.rolls[ahead]
    return Move(ahead, mover.facing, mode, cost, 1, psrs, False, Step.AHEAD, start)
