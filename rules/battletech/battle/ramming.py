"""Charges and death from above: declared while moving, and settled with the physical attacks."""

from rules.battletech import ground as ways
from rules.battletech import tables
from rules.battletech.battle import combat, movement, orders, scenarios, sighting
from rules.battletech.battle.events import deeds
from rules.battletech.battle.lookup import find_cell, find_enemy, hex_name
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, Ram, State
from rules.battletech.battle.unit import Mode, Movement, Swing, Target, Unit
from rules.battletech.ground import OFF_MAP, Move, sight
from rules.engine.play import IllegalOrder, refuse

STEEPEST = 2  # The levels that a unit can be shoved up, and that make a shove down a fall.


def why_not_rammed(state: State, unit: Unit, victim: Unit, *, from_above: bool) -> str:
    if unit.sheet.vehicle or victim.sheet.vehicle:
        return "Only 'Mechs ram, and only 'Mechs are rammed."
    if scenarios.is_withdrawing(state, unit):
        return f"{unit.name} is withdrawing."
    if not victim.acted:
        return f"{victim.name} has not moved yet."
    if any(ram.target == victim.id for ram in state.rams):
        return f"Another 'Mech is already ramming {victim.name}."
    if sighting.is_submerged(victim):
        return f"{victim.name} is under water."
    return f"{victim.name} is prone." if victim.prone and not from_above else ""


def run_ups(state: State, unit: Unit, victim: Unit, mode: Mode) -> list[Move]:
    """The charges that could hit and hurt, the longest first."""
    if why_not_rammed(state, unit, victim, from_above=False):
        return []
    if movement.why_not_mode(state, unit, mode):
        return []
    moves = ways.run_ups(state.ground, movement.mover(state, unit), mode, victim.cell)
    return [
        move
        for move in moves
        if move.hexes and charging(state, unit, victim, move).number <= tables.HARDEST
    ]


def run_up(state: State, unit: Unit, order: orders.Charge) -> tuple[Unit, Move]:
    victim, cell = find_enemy(state, unit, order.target), find_cell(state, order.square)
    refuse(why_not_rammed(state, unit, victim, from_above=False))
    for move in run_ups(state, unit, victim, order.mode):
        if move.cell == cell:
            return victim, move
    raise IllegalOrder(f"{unit.name} cannot charge {victim.name} from {hex_name(state, cell)}.")


def leap(state: State, unit: Unit, order: orders.DeathFromAbove) -> tuple[Unit, Move, int]:
    """The victim, the jump onto it, and the cell next to it where the attacker waits."""
    victim, ground = find_enemy(state, unit, order.target), state.ground
    refuse(movement.why_not_mode(state, unit, Mode.JUMP))
    refuse(why_not_rammed(state, unit, victim, from_above=True))
    jump = ways.jump_onto(ground, movement.mover(state, unit), Mode.JUMP, victim.cell)
    free = [
        cell
        for cell in ground.neighbours[victim.cell]
        if cell != OFF_MAP and ground.enterable[cell] and state.occupant(cell) in (None, unit)
    ]
    if jump is None or not free:
        raise IllegalOrder(f"{unit.name} cannot jump onto {victim.name}.")
    wait = min(free, key=lambda cell: ground.distance(unit.cell, cell))
    if (number := leaping(state, unit, victim, wait).number) > tables.HARDEST:
        raise IllegalOrder(f"That would need {number}, so it cannot hit.")
    return victim, jump, wait


def charging(state: State, unit: Unit, victim: Unit, move: Move) -> Swing:
    lie = _lie(state, move.cell, victim)
    return combat.charge(unit, victim, lie, Movement(move.mode, move.hexes))


def leaping(state: State, unit: Unit, victim: Unit, wait: int) -> Swing:
    return combat.death_from_above(unit, victim, _lie(state, wait, victim))


def _lie(state: State, cell: int, victim: Unit) -> combat.Situation:
    if state.board is None:
        return combat.Situation()
    return sighting.situation(state, Target(victim.id), sight(state.ground, cell, victim.cell))


def declare_charge(referee: Referee, unit: Unit, order: orders.Charge) -> None:
    victim, move = run_up(referee.state, unit, order)
    if movement.travel(referee, unit, move):
        referee.record(deeds.RamDeclared(Ram(unit.id, victim.id, victim.cell)))


def declare_leap(referee: Referee, unit: Unit, order: orders.DeathFromAbove) -> None:
    victim, jump, wait = leap(referee.state, unit, order)
    facing, flown = referee.state.ground.facing_towards(wait, victim.cell), jump.hexes
    referee.record(
        deeds.Moved(unit.id, Movement(Mode.JUMP, flown), (unit.cell, wait), facing, flown)
    )
    referee.record(deeds.RamDeclared(Ram(unit.id, victim.id, victim.cell, from_above=True)))


def topple(referee: Referee, unit: Unit) -> None:
    """A fall at a phase's end. In mid-leap it is a missed death from above (G15, E5)."""
    ram = referee.state.ram_by(unit.id)
    if ram and ram.from_above:
        referee.record(deeds.RamEnded(ram, "it lost its balance in the air"))
        _come_down(referee, unit, ram, hit=False)
    else:
        combat.fall(referee, unit)


def call_off(referee: Referee) -> None:
    """End the rams whose attackers did not come through the weapon fire."""
    for ram in referee.state.rams:
        unit = referee.state.unit[ram.unit]
        if unit.status is not ACTIVE:
            referee.record(deeds.RamEnded(ram, "it was out of the battle"))
        elif ram.from_above and not (unit.prone or combat.can_act(unit)):
            topple(referee, unit)
        elif unit.prone or not combat.can_act(unit):
            referee.record(
                deeds.RamEnded(ram, "it had fallen" if unit.prone else "it was helpless")
            )
            if ram.from_above:
                _put(referee, unit, unit.cell, "came down in")


def resolve(referee: Referee, ram: Ram) -> None:
    state = referee.state
    unit, victim = state.unit[ram.unit], state.unit[ram.target]
    why_off = _why_off(state, ram, unit, victim)
    referee.record(deeds.RamEnded(ram, why_off))
    if not ram.from_above:
        if not why_off:
            _charge(referee, unit, victim)
    elif why_off:
        _put(referee, unit, unit.cell if state.occupant(ram.cell) else ram.cell, "landed in")
        combat.owe_roll(referee, unit, tables.LANDED)
    else:
        swing = leaping(state, unit, victim, unit.cell)
        hit = combat.resolve_death_from_above(referee, unit, victim, swing)
        _come_down(referee, unit, ram, hit=hit)


def _why_off(state: State, ram: Ram, unit: Unit, victim: Unit) -> str:
    if victim.status is not ACTIVE:
        return "its target was already out"
    if victim.cell != ram.cell:
        return "its target was no longer there"
    if unit.prone:
        return "it had fallen"
    if state.board and ram.cell not in state.ground.neighbours[unit.cell]:
        return "it had been driven off"
    return "its target had fallen" if victim.prone and not ram.from_above else ""


def _charge(referee: Referee, unit: Unit, victim: Unit) -> None:
    state, cell = referee.state, victim.cell
    swing = combat.charge(unit, victim, _lie(state, unit.cell, victim), unit.movement)
    if not combat.resolve_charge(referee, unit, victim, swing) or state.board is None:
        return
    if victim.status is ACTIVE:
        onward = state.ground.neighbours[cell][state.ground.facing_towards(unit.cell, cell)]
        if not _is_open(state, victim, onward):
            return
        _shove(referee, victim, onward, "was shoved into")
    _put(referee, unit, cell, "drove on into")


def _come_down(referee: Referee, unit: Unit, ram: Ram, *, hit: bool) -> None:
    state, cell = referee.state, ram.cell
    if victim := state.occupant(cell):
        heading, around = (
            state.ground.facing_towards(unit.cell, cell),
            state.ground.neighbours[cell],
        )
        nearest_first = (around[(heading + turn) % 6] for turn in (0, 1, -1, 2, -2, 3))
        if (aside := next((c for c in nearest_first if _is_open(state, victim, c)), None)) is None:
            cell = unit.cell
        else:
            _shove(referee, victim, aside, "was knocked into" if hit else "dodged into")
    _put(referee, unit, cell, "landed in" if hit else "crashed into")
    if not hit:
        combat.fall(referee, unit, levels=2, on_its_back=True)


def _is_open(state: State, unit: Unit, cell: int) -> bool:
    ground = state.ground
    if cell == OFF_MAP or not ground.enterable[cell] or state.occupant(cell):
        return False
    return ground.floor[cell] - ground.floor[unit.cell] <= STEEPEST


def _shove(referee: Referee, unit: Unit, cell: int, how: str) -> None:
    drop = referee.state.ground.floor[unit.cell] - referee.state.ground.floor[cell]
    _put(referee, unit, cell, how)
    if drop >= STEEPEST:
        combat.fall(referee, unit, levels=drop)


def _put(referee: Referee, unit: Unit, cell: int, how: str) -> None:
    """Wrecks are not moved."""
    if unit.status is ACTIVE and referee.state.board:
        referee.record(deeds.Displaced(unit.id, cell, referee.state.ground.depth[cell], how))
