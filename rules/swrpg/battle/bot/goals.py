"""Where each unit is heading: an objective, the enemy, or home."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush

from msgspec import Struct

from rules.swrpg.battle.bot.fighters import health
from rules.swrpg.battle.bot.tempers import Temper
from rules.swrpg.battle.deployment import back_row
from rules.swrpg.battle.ground import BLOCKED, Ground
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import UnitKind

INFANTRY = UnitKind.INFANTRY
URGENCY = 0.1  # The worth of each step toward an objective, or toward home.
PRIZE = 0.4  # Of ending a turn there.
_CUT_OFF = 10_000  # Added to the straight distance, where there is no way through.


class Goal(Struct, frozen=True):
    marches: Sequence[int]  # What it costs to get there from each cell.
    pull: float  # The worth of each step.
    enough: int = 0  # Nearer than this is no better.
    prize: float = 0
    is_home: bool = False

    def worths(self, cells: Sequence[int]) -> list[float]:
        marches, pull, enough, prize = self.marches, self.pull, self.enough, self.prize
        return [pull * (enough - far) if (far := marches[c]) > enough else prize for c in cells]


def goal_of(state: State, unit: Unit, enemy: Unit, temper: Temper) -> Goal:
    """`enemy` is the nearest."""
    ground, kind = state.ground, unit.stats.kind
    if state.objectives and kind is INFANTRY and (marches := _objective_for(state, unit)):
        return Goal(marches, URGENCY, prize=PRIZE)
    if health(unit) < temper.withdraws and _can_be_spared(state, unit, temper):
        first = back_row(state, unit.side) * ground.grid.width
        home = range(first, first + ground.grid.width)
        return Goal(marches_to(ground, kind, home), URGENCY, is_home=True)
    # Impatience grows, so that two careful sides still meet.
    pull = temper.haste * (1 + state.round / 6)
    marches = marches_to(ground, kind, range(enemy.cell, enemy.cell + 1))
    return Goal(marches, pull, enough=state.house_rules.short_squares)


def _can_be_spared(state: State, unit: Unit, temper: Temper) -> bool:
    return any(health(ally) >= temper.withdraws for ally in state.fighting(unit.side))


def _objective_for(state: State, unit: Unit) -> Sequence[int] | None:
    """Each objective is the task of one Infantry unit. The shortest marches are given out first."""
    ground, infantry = (
        state.ground,
        [u for u in state.fighting(unit.side) if u.stats.kind is INFANTRY],
    )
    cells = (y * ground.grid.width + x for x, y in state.objectives)
    tasks = [marches_to(ground, INFANTRY, range(cell, cell + 1)) for cell in cells]
    offers = [(task[u.cell], u.id, place) for place, task in enumerate(tasks) for u in infantry]
    busy, given = set(), set()
    for march, taker, place in sorted(offers):
        if taker not in busy and place not in given and march < _CUT_OFF:
            if taker == unit.id:
                return tasks[place]
            busy.add(taker)
            given.add(place)
    return None


@lru_cache(maxsize=512)
def marches_to(ground: Ground, kind: UnitKind, ends: range) -> Sequence[int]:
    """The Move points from each cell to the nearest of these, if no unit were in the way."""
    costs, neighbours = ground.costs[kind], ground.grid.neighbours
    marches = array("i", [_CUT_OFF + far for far in ground.grid.distances(ends[0])])
    queue = [(0, end) for end in ends if costs[end] != BLOCKED]
    for _, end in queue:
        marches[end] = 0
    while queue:
        spent, here = heappop(queue)
        spent += costs[here]
        for cell in neighbours[here]:
            if spent < marches[cell] and costs[cell] != BLOCKED:
                marches[cell] = spent
                heappush(queue, (spent, cell))
    return marches
