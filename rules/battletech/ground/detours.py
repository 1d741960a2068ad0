"""The dearer ways to a hex that call for fewer piloting rolls (G5, G7)."""

from rules.battletech.ground.moves import Move, Mover
from rules.battletech.ground.steps import Onward, Steps


def detours(steps: Steps, mover: Mover, cheapest: dict[int, Move], allowance: int) -> list[Move]:
    """Each has fewer PSRs than every cheaper way to its hex and facing. The cheapest come first."""
    fewest = {state: len(move.psrs) for state, move in cheapest.items()}
    if mover.prone or not any(fewest.values()):
        return []
    waiting: list[dict[int, Move]] = [{} for _ in range(allowance + 1)]
    for state, move in cheapest.items():
        waiting[move.mp][state] = move
    found = []
    for arrivals in waiting:
        for state, move in arrivals.items():
            if move is not cheapest[state]:
                if len(move.psrs) >= fewest[state]:
                    continue
                fewest[state] = len(move.psrs)
                found.append(move)
            for onward in steps[state]:
                cost, onto, cell, _, rolls, _, _ = onward
                mp, psrs = move.mp + cost, len(move.psrs) + len(rolls)
                if mp > allowance or cell in mover.enemies or psrs >= fewest[onto]:
                    continue
                way, rival = _after(move, onward), waiting[mp].get(onto)
                if rival is None or (psrs, rival.hexes) < (len(rival.psrs), way.hexes):
                    waiting[mp][onto] = way
    return found


def _after(move: Move, onward: Onward) -> Move:
    cost, _, cell, facing, rolls, step, back = onward
    if back is None:
        hexes, back = move.hexes, move.backwards
    else:
        hexes = move.hexes + 1 if back == move.backwards else 1
    return Move(cell, facing, move.mode, move.mp + cost, hexes, move.psrs + rolls, back, step, move)
