"""The GM rewrites a record sheet. Nothing is rolled, and nothing explodes."""

from msgspec.structs import replace

from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.pilots import put_out, see_if_out
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings import facts, orders
from rules.battletech.battle.rulings.readings import LAYERS, readings
from rules.battletech.battle.sequence import DECLARING
from rules.battletech.battle.soundness import why_absurd
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Unit
from rules.battletech.damage import Pilot
from rules.battletech.record_sheet import Fitting, Location
from rules.battletech.tables import ARM_OF, FATAL_WOUNDS
from rules.battletech.units.repairs.marking import NEVER_HIT
from rules.engine.changes import changes_between, check_figure, chosen
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, refuse


def change(referee: Referee, order: orders.Edit) -> None:
    """A unit that is out can be changed too, since its sheet goes home with it."""
    state = referee.state
    unit = find_unit(state, order.unit)
    new = unit.clone()
    match order:
        case orders.ChangeUnit():
            _check_go(state, unit, order.acted)
            _change_unit(new, order)
        case orders.ChangePilot():
            _change_pilot(new, order, state.turn)
        case orders.ChangeLocation():
            _change_location(new, order)
        case orders.ChangeSlots():
            _change_slots(new, order)
        case orders.ChangeAmmunition():
            _change_ammunition(new, order)
        case orders.JamWeapon():
            _jam(new, order)
    refuse(why_absurd(new))
    new.damage = new.damage.within(new.sheet)
    _follow_footing(unit, new)
    referee.record(facts.UnitChanged(new, changes_between(readings(unit), readings(new))))
    see_if_out(referee, unit)
    if unit.damage.pilot is not Pilot.ABOARD:
        put_out(referee, unit, "it has no pilot")


def check_location(unit: Unit, location: Location) -> None:
    if location not in unit.sheet.structure:
        raise IllegalOrder(f"{unit.name} has no location called “{location.label}”.")


def _check_go(state: State, unit: Unit, acted: bool | None) -> None:
    if acted is not None and state.phase not in DECLARING:
        raise IllegalOrder(f"No unit has a go in the {state.phase} phase.")
    fired = state.phase is Phase.WEAPONS and unit.fired
    if acted is False and (fired or unit.swings or state.ram_by(unit.id)):
        raise IllegalOrder(f"{unit.name} has declared an attack. Undo that instead.")


def _change_unit(unit: Unit, order: orders.ChangeUnit) -> None:
    sheet = unit.sheet
    check_figure("Heat", order.heat)
    if sheet.vehicle and any((order.heat, order.jump, order.prone, order.shut_down)):
        raise IllegalOrder("A vehicle has no heat, and cannot jump, lie prone or shut down.")
    unit.sheet = replace(
        sheet,
        walk=chosen(order.walk, sheet.walk),
        jump=chosen(order.jump, sheet.jump),
        heat_sinks=chosen(order.heat_sinks, sheet.heat_sinks),
    )
    if order.walk is not None:
        unit.cruise_lost, unit.stalled = 0, False
    unit.name, unit.heat = chosen(order.name, unit.name).strip(), chosen(order.heat, unit.heat)
    unit.prone, unit.acted = chosen(order.prone, unit.prone), chosen(order.acted, unit.acted)
    unit.shut_down = chosen(order.shut_down, unit.shut_down)


def _change_pilot(unit: Unit, order: orders.ChangePilot, turn: int) -> None:
    sheet, damage = unit.sheet, unit.damage
    unit.sheet = replace(
        sheet,
        gunnery=chosen(order.gunnery, sheet.gunnery),
        piloting=chosen(order.piloting, sheet.piloting),
    )
    if order.wounds is not None:
        damage.wounds, unit.fresh_wounds = order.wounds, 0
    damage.pilot = chosen(order.fate, damage.pilot)
    if damage.wounds == FATAL_WOUNDS:
        if order.fate not in (None, Pilot.DEAD):
            raise IllegalOrder(f"{FATAL_WOUNDS} wounds kill a pilot. Lower the wounds too.")
        damage.pilot = Pilot.DEAD
    if order.unconscious and not unit.unconscious:
        unit.knocked_out = turn
    unit.unconscious = chosen(order.unconscious, unit.unconscious)


def _change_location(unit: Unit, order: orders.ChangeLocation) -> None:
    sheet, damage, at = unit.sheet, unit.damage, order.location
    check_location(unit, at)
    for layer, name in LAYERS.items():
        if (left := getattr(order, layer)) is None:
            continue
        if not 0 <= left <= (full := getattr(sheet, layer).get(at, 0)):
            holds = f"0 to {full} points of" if full else "no"
            raise IllegalOrder(f"The {at.label} of {unit.name} has {holds} {name}.")
        getattr(damage, layer)[at] = full - left
    # G17: a location takes its armour with it, and a side torso its arm.
    for gone in fitness(unit).gone:
        for layer in LAYERS:
            if gone in (whole := getattr(sheet, layer)):
                getattr(damage, layer)[gone] = whole[gone]
    if at in damage.lost_locations(sheet) and (
        order.armour or order.rear_armour or order.structure
    ):
        torso = next((torso for torso, arm in ARM_OF.items() if arm is at), at)
        lacking = torso if torso in damage.lost_locations(sheet) else at
        raise IllegalOrder(f"The {lacking.label} is destroyed. Give it some structure first.")


def _change_slots(unit: Unit, order: orders.ChangeSlots) -> None:
    at, named = order.location, set(order.slots)
    check_location(unit, at)
    slots, hit = unit.sheet.slots.get(at, ()), set(unit.damage.slots.get(at, ()))
    for index in order.slots:
        if not 0 <= index < len(slots):
            raise IllegalOrder(f"The {at.label} of {unit.name} has no slot {index + 1}.")
        if order.hit and slots[index].fitting in NEVER_HIT:
            raise IllegalOrder(f"Slot {index + 1} of the {at.label} holds nothing that can be hit.")
    unit.damage.slots[at] = tuple(sorted(hit | named if order.hit else hit - named))
    if order.hit and any(slots[index].fitting is Fitting.COCKPIT for index in named):
        unit.damage.pilot = Pilot.DEAD if unit.damage.pilot is Pilot.ABOARD else unit.damage.pilot


def _change_ammunition(unit: Unit, order: orders.ChangeAmmunition) -> None:
    if not 0 <= order.bin < len(unit.sheet.bins):
        raise IllegalOrder(f"{unit.name} has no such bin.")
    full = unit.sheet.bins[order.bin].shots
    if not 0 <= (left := chosen(order.shots, full)) <= full:
        raise IllegalOrder(f"That bin holds 0 to {full} shots.")
    unit.damage.shots[order.bin] = full - left


def _jam(unit: Unit, order: orders.JamWeapon) -> None:
    if not 0 <= order.mount < len(unit.sheet.mounts):
        raise IllegalOrder(f"{unit.name} has no such weapon.")
    others = tuple(mount for mount in unit.jammed if mount != order.mount)
    unit.jammed = (*others, order.mount) if order.jammed else others


def _follow_footing(old: Unit, new: Unit) -> None:
    """Losing a leg or its gyro lays it down unhurt, and mending one saves it from a fall."""
    before, after = fitness(old), fitness(new)
    if after.legs < before.legs or after.gyro_hits > max(1, before.gyro_hits):
        new.prone = True
    if after.legs > before.legs or after.gyro_hits < before.gyro_hits:
        new.toppled = ""
    if new.prone:
        new.twist = 0
