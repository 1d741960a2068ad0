"""Walking and running (G5, G7, G24): a cheapest-path search over hex and facing."""

from rules.battletech.ground.detours import detours
from rules.battletech.ground.moves import Move, Mover, Step
from rules.battletech.ground.steps import Steps, steps_on
from rules.battletech.ground.tables import Ground
from rules.battletech.tables import Mode


def walks(ground: Ground, mover: Mover, mode: Mode, *, may_reverse: bool) -> list[Move]:
    """The cheapest way to each hex and facing, and then a wary mover's detours, the safest last.

    Of equally cheap ways it is the one with the fewest PSRs, and then the most hexes.
    """
    running = mode is Mode.RUN
    steps = steps_on(ground, mover.vehicle, running, may_reverse and not running)
    allowance = mover.run if running else mover.walk
    best = _cheapest(steps, mover, mode, allowance)
    safer = detours(steps, mover, best, allowance) if mover.wary else []
    if running and (least := _minimum_move(ground, mover, mode)):
        best.setdefault(least.cell * 6 + least.facing, least)
    return [*best.values(), *safer]


def _cheapest(steps: Steps, mover: Mover, mode: Mode, allowance: int) -> dict[int, Move]:
    barred = steps.ground.neighbours[mover.cell] if mover.prone else mover.enemies - {mover.cell}
    best = {
        mover.cell * 6 + facing: Move(
            mover.cell, facing, mode, mover.spent, 0, (), False, Step.START, None
        )
        for facing in (range(6) if mover.any_facing else (mover.facing,))
    }
    waiting = [list(best) if mp == mover.spent else [] for mp in range(allowance + 1)]
    for spent in range(mover.spent, allowance):
        for state in waiting[spent]:
            move = best[state]
            if move.mp != spent:  # A cheaper way was found after it was queued.
                continue
            for cost, onto, cell, facing, rolls, step, back in steps[state]:
                mp, known = spent + cost, best.get(onto)
                if mp > (allowance if known is None else known.mp) or cell in barred:
                    continue
                if back is None:
                    hexes, psrs, back = move.hexes, move.psrs, move.backwards
                else:
                    hexes = move.hexes + 1 if back == move.backwards else 1
                    psrs = move.psrs + rolls
                if known is None or mp < known.mp:
                    waiting[mp].append(onto)
                elif (len(psrs), known.hexes) >= (len(known.psrs), hexes):
                    continue
                best[onto] = Move(cell, facing, mode, mp, hexes, psrs, back, step, move)
    return best


def _minimum_move(ground: Ground, mover: Mover, mode: Mode) -> Move | None:
    """One legal step ahead that is beyond its walking MP, as the whole move."""
    cost = ground.costs(vehicle=mover.vehicle)[mover.cell * 6 + mover.facing]
    ahead = ground.neighbours[mover.cell][mover.facing]
    if mover.prone or mover.spent or not 0 < mover.walk < cost or ahead in mover.enemies:
        return None
    start = Move(mover.cell, mover.facing, mode, 0, 0, (), False, Step.START, None)
    psrs = () if mover.vehicle else ground.rolls[ahead]
    return Move(ahead, mover.facing, mode, cost, 1, psrs, False, Step.AHEAD, start)
