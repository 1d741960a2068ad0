"""The single steps that can be taken from each hex and facing (G5)."""

from functools import lru_cache

from rules.battletech.ground.moves import PilotingRoll, Step
from rules.battletech.ground.tables import Ground

# Its cost; the state, cell and facing that it leads to; its PSRs; its kind; and whether it enters
# a hex in reverse, which is None for a turn. A state is `cell * 6 + facing`.
Onward = tuple[int, int, int, int, tuple[PilotingRoll, ...], Step, bool | None]


class Steps(dict[int, list[Onward]]):
    """By state, each worked out when a search first comes to it."""

    def __init__(self, ground: Ground, vehicle: bool, running: bool, may_reverse: bool) -> None:
        self.ground, self.vehicle = ground, vehicle
        self.running, self.may_reverse = running, may_reverse
        self.costs = ground.costs(vehicle=vehicle)

    def __missing__(self, state: int) -> list[Onward]:
        ground, costs = self.ground, self.costs
        cell, facing = divmod(state, 6)
        left, right, rear = (facing - 1) % 6, (facing + 1) % 6, (facing + 3) % 6
        ahead, behind = ground.neighbours[cell][facing], ground.neighbours[cell][rear]
        steps: list[Onward] = [
            (1, cell * 6 + left, cell, left, (), Step.LEFT, None),
            (1, cell * 6 + right, cell, right, (), Step.RIGHT, None),
        ]
        if costs[state] and not (self.running and ground.depth[ahead]):
            rolls = () if self.vehicle else ground.rolls[ahead]
            steps.append(
                (costs[state], ahead * 6 + facing, ahead, facing, rolls, Step.AHEAD, False)
            )
        cost = costs[cell * 6 + rear]
        if cost and self.may_reverse and ground.floor[behind] == ground.floor[cell]:
            rolls = () if self.vehicle else ground.rolls[behind]
            steps.append((cost, behind * 6 + facing, behind, facing, rolls, Step.BACK, True))
        self[state] = steps
        return steps


steps_on = lru_cache(maxsize=16)(Steps)
