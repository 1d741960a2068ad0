"""Walking, running, jumping, standing up and leaving the map (G5, G6, G22)."""

from msgspec.structs import replace

from rules import hexes
from rules.battletech import ground as ways
from rules.battletech.battle import combat, orders, scenarios
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.events import deeds
from rules.battletech.battle.lookup import find_cell, find_facing, hex_name
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import Mode, Movement, Status, Unit
from rules.battletech.ground import Move, Mover, Step
from rules.battletech.tables import LEGS, STANDING_MP
from rules.engine.play import IllegalOrder, refuse
from rules.working import Term

ON_FOOT = (Mode.WALK, Mode.RUN)


def mover(state: State, unit: Unit) -> Mover:
    go = state.go if state.go and state.go.unit == unit.id else None
    return Mover(
        cell=unit.cell,
        facing=unit.facing,
        walk=combat.walk_mp(unit),
        run=combat.run_mp(unit),
        jump=combat.jump_mp(unit),
        vehicle=unit.sheet.vehicle,
        prone=unit.prone,
        spent=go.spent if go else 0,
        any_facing=go is not None,
        wary=not state.army[unit.army].by_tables,  # A4 has the tables take the cheapest path.
        friends=frozenset(each.cell for each in state.fighting(unit.side) if each is not unit),
        enemies=frozenset(each.cell for each in state.opponents(unit.side)),
    )


def allowance(unit: Unit, mode: Mode) -> int:
    mp = {Mode.WALK: combat.walk_mp, Mode.RUN: combat.run_mp, Mode.JUMP: combat.jump_mp}.get(mode)
    return mp(unit) if mp else 0


def why_not_mode(state: State, unit: Unit, mode: Mode) -> str:
    if state.board is None:
        return "This battle has no map to move on."
    if state.go and mode is not state.go.mode:
        return f"{unit.name} stood up at a {state.go.mode}, and must keep to it."
    if mode is Mode.JUMP and not combat.jump_mp(unit):
        return f"{unit.name} has no working jump jets."
    if mode is Mode.JUMP and (unit.prone or unit.wading):
        return "A 'Mech cannot jump when it is prone or in water."
    return ""


def can_move(unit: Unit) -> bool:
    return bool(combat.walk_mp(unit) or (combat.jump_mp(unit) and not (unit.prone or unit.wading)))


def route(state: State, unit: Unit, order: orders.Move) -> Move:
    """The move that an order stands for, with the MP of dropping prone."""
    cell, facing, mode = find_cell(state, order.square), find_facing(order.facing), order.mode
    refuse(why_not_mode(state, unit, mode))
    move = ways.move_to(state.ground, mover(state, unit), mode, cell, facing, spare=order.drop)
    if order.drop and not state.go and (cell, facing) == (unit.cell, unit.facing):
        move = Move(cell, facing, mode, 0, 0, (), False, Step.START, None)
    if move is None:
        place = f"{hex_name(state, cell)} facing {hexes.FACINGS[facing]}"
        raise IllegalOrder(f"{unit.name} cannot {mode} to {place}.")
    if not order.drop:
        return move
    refuse(why_no_drop(unit, mode, move.mp))
    return replace(move, mp=move.mp + 1)


def why_no_drop(unit: Unit, mode: Mode, spent: int) -> str:
    if unit.prone or unit.sheet.vehicle or mode not in ON_FOOT:
        return "Only a 'Mech that walks or runs can drop prone."
    return "" if spent < allowance(unit, mode) else f"{unit.name} has no MP left to drop prone."


def exits(state: State, unit: Unit, mode: Mode) -> dict[int, Move]:
    """The best way off the map from each hex that it may leave by."""
    if why_not_mode(state, unit, mode):
        return {}
    rim = (cell for cells in state.ground.edges.values() for cell in cells)
    near = (cell for cell in rim if state.ground.distance(unit.cell, cell) < allowance(unit, mode))
    edge = {cell for cell in near if scenarios.exit_status(state, unit, cell)}
    moves = ways.ways_out(state.ground, mover(state, unit), mode, edge) if edge else []
    return {move.cell: move for move in reversed(moves)}


def way_out(state: State, unit: Unit, order: orders.Leave) -> tuple[Move, Status]:
    cell = find_cell(state, order.square)
    status = scenarios.exit_status(state, unit, cell)
    if status is None:
        raise IllegalOrder(f"{unit.name} may not leave the map at {hex_name(state, cell)}.")
    if (move := exits(state, unit, order.mode).get(cell)) is None:
        raise IllegalOrder(f"{unit.name} lacks the MP to leave at {hex_name(state, cell)}.")
    return move, status


def travel(referee: Referee, unit: Unit, move: Move) -> bool:
    """Make a move, with its piloting rolls. Returns whether the unit kept its feet."""
    state, rolled, onward = referee.state, 0, False

    def reach(step: Move) -> None:
        movement, depth = Movement(move.mode, step.hexes), state.ground.depth[step.cell]
        referee.record(
            deeds.Moved(unit.id, movement, step.path, step.facing, step.mp, depth, onward)
        )

    reached = None
    for step in move.steps if move.psrs else ():
        for roll in step.psrs[rolled:]:
            reach(reached := step)
            rolled, onward = rolled + 1, True
            if not combat.piloting_roll(referee, unit, Term(roll.modifier, roll.cause)):
                _make_room(referee, unit, step.path)
                return False
    if reached is not move:
        reach(move)
    checks = combat.checks_after(unit, move.mode)
    if all(combat.piloting_roll(referee, unit, check) for check in checks):
        return True
    _make_room(referee, unit, move.path)
    return False


def _make_room(referee: Referee, unit: Unit, path: tuple[int, ...]) -> None:
    """A unit that falls while passing a friend ends in the last free hex of its path."""
    state = referee.state
    taken = {each.cell for each in state.fighting(unit.side) if each is not unit}
    if unit.cell in taken and unit.status is ACTIVE:
        cell = next(cell for cell in reversed(path) if cell not in taken)
        referee.record(deeds.Displaced(unit.id, cell, state.ground.depth[cell], "slid back into"))


def standing_modes(unit: Unit) -> tuple[Mode, ...]:
    """On one leg or with too few MP, standing takes the whole move and counts as a run."""
    if not combat.can_stand(unit):
        return ()
    return ON_FOOT if fitness(unit).legs == len(LEGS) and combat.walk_mp(unit) > 1 else (Mode.RUN,)


def standing_mode(unit: Unit, order: orders.StandUp) -> Mode:
    find_facing(order.facing)
    if not unit.prone:
        raise IllegalOrder(f"{unit.name} is not prone.")
    if order.mode not in ON_FOOT:
        raise IllegalOrder("A 'Mech stands up as part of a walk or a run.")
    if not (modes := standing_modes(unit)):
        raise IllegalOrder(f"{unit.name} is in no state to stand.")
    return order.mode if order.mode in modes else Mode.RUN


def stand_up(referee: Referee, unit: Unit, order: orders.StandUp) -> bool:
    """Returns whether its move goes on. A fall ends it."""
    mode = standing_mode(unit, order)
    referee.record(deeds.Strained(unit.id, mode, STANDING_MP))
    return combat.stand_up(referee, unit, order.facing) and allowance(unit, mode) > STANDING_MP


def stop(referee: Referee, unit: Unit) -> None:
    """Stand still, or end a move that began by standing up."""
    if referee.state.go is None:
        referee.record(deeds.StoodStill(unit.id))
    for check in combat.checks_after(unit, unit.movement.mode):
        combat.piloting_roll(referee, unit, check)
