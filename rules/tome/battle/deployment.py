"""Section 4, step 1: where the armies stand at the start."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, sin, tau
from statistics import fmean

from rules.engine.play import IllegalOrder
from rules.tome.battle.events.course import Deployed
from rules.tome.battle.occupancy import holds_enemy, why_no_room
from rules.tome.battle.state import NOWHERE, Army, Phase, State, Unit, clone

GAP = 5  # The least distance between front ranks that the trial games advise.


def is_placeable(state: State, unit: Unit) -> bool:
    return state.phase is Phase.DEPLOYMENT and unit.cell != NOWHERE


def why_not_placed(state: State, unit: Unit, cell: int) -> str:
    if holds_enemy(state, unit.side, cell):
        return "Enemies cannot be deployed in the same square."
    return why_no_room(state, unit, cell)


def deployment(state: State, units: Sequence[Unit]) -> Deployed:
    """Places for these units around those that stay, and for the heroes who have no unit."""
    plan = clone(state)
    waiting = [plan.unit[unit.id] for unit in units]
    for unit in waiting:
        plan.put(unit, NOWHERE)
    places = {
        (army.id, behind): _places(plan, army, behind=behind)
        for army in plan.armies
        for behind in (False, True)
    }
    for unit in _by_turns(waiting):
        plan.put(unit, _best_place(plan, unit, places[unit.army, _shoots_from_behind(unit)]))
    square = state.board.square
    # A hero with no unit to lead stands with the army's last.
    rear = {unit.army: square(unit.cell) for unit in plan.units if unit.cell != NOWHERE}
    alone = [c for c in state.characters if c.hero and c.unit is None]
    return Deployed(
        tuple((unit.id, square(unit.cell)) for unit in waiting),
        tuple((hero.id, rear[hero.army]) for hero in alone if hero.army in rear),
    )


def rear_of(state: State, army: Army) -> int:
    """The cell two squares behind an army's rearmost unit, or behind where it was drawn up."""
    sides = list(dict.fromkeys(other.side for other in state.armies))
    x, y, back_x, back_y = _front(state, sides.index(army.side), len(sides))
    board, depth = state.board, 0.0
    if squares := [board.square(unit.cell) for unit in state.controlled(army.id)]:
        x, y = fmean(at[0] for at in squares), fmean(at[1] for at in squares)
        depth = max((at[0] - x) * back_x + (at[1] - y) * back_y for at in squares)
    column = min(max(0, round(x + (depth + 2) * back_x)), board.width - 1)
    row = min(max(0, round(y + (depth + 2) * back_y)), board.height - 1)
    return board.index((column, row))


def _shoots_from_behind(unit: Unit) -> bool:
    return unit.stats.ranged is not None and unit.stats.ranged.needs_set


def _by_turns(units: Sequence[Unit]) -> Iterator[Unit]:
    """One from each army in turn, so that none takes all the room. The toughest come first."""
    queues: dict[int, list[Unit]] = {}
    for unit in sorted(
        units, key=lambda u: (not u.stats.gargantuan, _shoots_from_behind(u), -u.hp)
    ):
        queues.setdefault(unit.army, []).append(unit)
    for place in range(len(units)):
        yield from (queue[place] for queue in queues.values() if place < len(queue))


def _places(state: State, army: Army, *, behind: bool) -> list[int]:
    """Every cell, the best for this army's front or second rank first."""
    sides = list(dict.fromkeys(other.side for other in state.armies))
    front_x, front_y, back_x, back_y = _front(state, sides.index(army.side), len(sides))
    allies = [other.id for other in state.armies if other.side == army.side]
    strength = sum(unit.side == army.side for unit in state.units)
    # Between two sides the ranks are long. With more, each keeps to a tight block.
    half_rank = max(4.0, strength / 8) if len(sides) == 2 else 2.0
    share = min(strength, 2 * half_rank, state.board.width) / len(allies)
    middle = (allies.index(army.id) - (len(allies) - 1) / 2) * share

    def badness(cell: int) -> float:
        x, y = state.ground.grid.squares[cell]
        depth = (x - front_x) * back_x + (y - front_y) * back_y
        across = (x - front_x) * back_y - (y - front_y) * back_x
        ahead = 100 * max(0, -depth - 0.5)
        terrain = state.ground.terrain[cell]
        mire = max(0, terrain.cost - terrain.cover - 1) * 2
        rank = abs(depth - 1.1) * 2 if behind else abs(depth)
        return ahead + rank * half_rank + abs(across - middle) + mire

    return sorted(range(len(state.board.terrain)), key=badness)


def _front(state: State, place: int, sides: int) -> tuple[float, float, float, float]:
    """The middle of a side's front rank, and the direction of its rear. The first is south."""
    width, height = state.board.width - 1, state.board.height - 1
    if sides == 2:
        gap = min(height, GAP if height < 10 else GAP + 1)
        north = (height - gap) // 2
        return (width / 2, north, 0, -1) if place else (width / 2, north + gap, 0, 1)
    angle = tau * place / sides
    radius = 1.5 + sides + len(state.units) / 40
    x = -sin(angle) * min(radius, max(1, width / 2 - 1))
    y = cos(angle) * min(radius, max(1, height / 2 - 1))
    return width / 2 + x, height / 2 + y, x / hypot(x, y), y / hypot(x, y)


def _best_place(state: State, unit: Unit, places: Sequence[int]) -> int:
    """Where room is short, it stands nearer the enemy, and then shares a square with a friend."""
    enemies = [enemy.cell for enemy in state.opponents(unit.side) if enemy.cell != NOWHERE]
    distances = state.ground.grid.distances
    for gap, shares in ((GAP, False), (4, False), (3, False), (3, True), (2, True), (1, True)):
        for cell in places:
            if state.occupants[cell] and (not shares or why_not_placed(state, unit, cell)):
                continue
            if min(map(distances(cell).__getitem__, enemies), default=gap) >= gap:
                return cell
    raise IllegalOrder(f"There is no room on this map for {unit.name}. Choose a larger map.")
