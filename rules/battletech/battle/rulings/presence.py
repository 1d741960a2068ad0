"""The GM moves, removes or brings back a unit, or withdraws an army."""

from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.pilots import is_wrecked
from rules.battletech.battle.deployment import why_not_placed
from rules.battletech.battle.lookup import find_active, find_cell, find_facing, hex_name
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings import facts, loose_ends, orders
from rules.battletech.battle.rulings.arrivals import station
from rules.battletech.battle.rulings.readings import readings
from rules.battletech.battle.scenarios.events import CacheDropped
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import NOWHERE, Movement, Status, Unit
from rules.battletech.damage import Damage, Pilot
from rules.battletech.record_sheet import TORSOS, Fitting, Location
from rules.battletech.tables import FATAL_ENGINE_HITS, FATAL_WOUNDS
from rules.engine.changes import changes_between, chosen, differences
from rules.engine.forces import find_army, find_unit
from rules.engine.play import IllegalOrder, refuse
from rules.engine.rulings import WithdrawArmy
from rules.hexes import FACINGS


def move(referee: Referee, order: orders.Reposition) -> None:
    state = referee.state
    unit = find_active(state, order.unit)
    if state.board is None:
        raise IllegalOrder("This battle has no map.")
    cell = find_cell(state, order.square) if order.square else unit.cell
    facing = find_facing(chosen(order.facing, unit.facing))
    changes = changes_between(_place(state, unit.cell, unit.facing), _place(state, cell, facing))
    if shifted := cell != unit.cell:
        refuse(why_not_placed(state, unit, cell))
    referee.record(facts.UnitShifted(unit.id, changes, cell, facing, state.ground.depth[cell]))
    if shifted:
        loose_ends.call_off(referee, {unit.id}, shots=False)


def remove(referee: Referee, order: orders.RemoveUnit) -> None:
    unit = find_unit(referee.state, order.unit)
    if order.status is ACTIVE:
        raise IllegalOrder("Say what becomes of the unit.")
    if order.status is unit.status:
        raise IllegalOrder("That would change nothing.")
    if order.status in (Status.WITHDRAWN, Status.ESCAPED) and is_wrecked(unit):
        raise IllegalOrder(f"{unit.name} is a wreck. Bring it back first, which mends it.")
    if order.status is not Status.ESCAPED:
        _drop_cache(referee, unit)
    referee.record(facts.UnitRemoved(unit.id, order.status))
    loose_ends.call_off(referee, {unit.id}, shots=True)
    loose_ends.end_if_deserted(referee)


def withdraw(referee: Referee, order: WithdrawArmy) -> None:
    army = find_army(referee.state, order.army)
    units = [unit for unit in referee.state.fighting(army.side) if unit.army == army.id]
    if not units:
        raise IllegalOrder(f"There is no unit of {army.name} left to withdraw.")
    for unit in units:
        _drop_cache(referee, unit)
    ids = tuple(unit.id for unit in units)
    referee.record(facts.ArmyWithdrew(army.id, ids))
    loose_ends.call_off(referee, ids, shots=True)
    loose_ends.end_if_deserted(referee)


def restore(referee: Referee, order: orders.RestoreUnit) -> None:
    state = referee.state
    unit = find_unit(state, order.unit)
    if unit.status is ACTIVE:
        raise IllegalOrder(f"{unit.name} never left the battle.")
    new = unit.clone()
    if order.repaired:
        new.damage, new.heat, new.jammed, new.prone = Damage(), 0, (), False
        new.cruise_lost, new.stalled = 0, False
    _revive(new)
    if order.near or unit.cell == NOWHERE or why_not_placed(state, unit, unit.cell):
        fell_at = None if unit.cell == NOWHERE else state.ground.squares[unit.cell]
        station(state, new, order.near or fell_at)
    else:
        new.wading = state.ground.depth[unit.cell]
    if new.cell != unit.cell:
        loose_ends.call_off(referee, {unit.id}, shots=False)
        new.swings = ()
    referee.record(facts.UnitRestored(new, differences(readings(unit), readings(new))))


def _revive(unit: Unit) -> None:
    """Mend as little as lets it fight."""
    sheet, damage = unit.sheet, unit.damage
    unit.status, unit.shut_down, unit.unconscious, unit.fresh_wounds = ACTIVE, False, False, 0
    if not unit.shots:
        unit.movement, unit.fired, unit.weapon_heat, unit.tries_to_stand = Movement(), (), 0, 0
    damage.pilot, damage.wounds = Pilot.ABOARD, min(damage.wounds, FATAL_WOUNDS - 1)
    vital = [*sheet.structure] if sheet.vehicle else [Location.HD, Location.CT]
    failing = {Fitting.COCKPIT}
    if fitness(unit).engine_hits >= FATAL_ENGINE_HITS:
        failing.add(Fitting.ENGINE)
        vital += [at for at in TORSOS if any(s.fitting is Fitting.ENGINE for s in sheet.slots[at])]
    for at in damage.lost_locations(sheet).intersection(vital):
        damage.structure[at] = sheet.structure[at] - 1
    for at, hit in damage.slots.items():
        damage.slots[at] = tuple(n for n in hit if sheet.slots[at][n].fitting not in failing)
    unit.damage = damage.within(sheet)


def _drop_cache(referee: Referee, unit: Unit) -> None:
    mission = referee.state.mission
    if mission.carrier == unit.id:
        referee.record(CacheDropped(unit.id, mission.cache if unit.cell == NOWHERE else unit.cell))


def _place(state: State, cell: int, facing: int) -> dict[str, object]:
    return {"hex": hex_name(state, cell), "facing": FACINGS[facing]}
