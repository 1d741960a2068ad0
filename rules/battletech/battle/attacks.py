"""Declaring weapon fire and physical attacks on the board, and resolving them on it or off it."""

from collections.abc import Iterator

from rules.battletech.battle import combat, orders, scenarios, sighting
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.to_hit import range_terms
from rules.battletech.battle.events import deeds
from rules.battletech.battle.lookup import find_target, hex_name, target_name
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Shot, Swing, Target, Unit
from rules.battletech.ground import Arc, Sight, arc_of
from rules.battletech.tables import HARDEST, SECOND_TARGET_AHEAD, SECOND_TARGET_ASIDE
from rules.engine.play import IllegalOrder, refuse


def targets(state: State, unit: Unit) -> list[Target]:
    """The enemies, and then the buildings."""
    enemies = [Target(enemy.id) for enemy in state.opponents(unit.side)]
    return enemies + [Target(cell=cell) for cell in state.buildings]


def open_targets(state: State, unit: Unit) -> list[Target]:
    """Those that some weapon could be fired at."""
    return [
        target
        for target in targets(state, unit)
        if sighting.can_shoot(state, unit, target, sighting.look(state, unit, target))
    ]


def prizes(state: State, unit: Unit) -> Iterator[Target]:
    """The enemies, and the buildings that its mission is to bring down."""
    yield from (Target(enemy.id) for enemy in state.opponents(unit.side))
    yield from (t for t in scenarios.objectives(state, unit.side) if t.cell in state.buildings)


def _worth_asking(state: State, unit: Unit) -> Iterator[Target]:
    """The tables attack only prizes (A5, A6), and nobody is asked to raze the base they hold."""
    yield from prizes(state, unit)
    if not state.army[unit.army].by_tables:
        yield from (Target(cell=cell) for cell in state.buildings if cell not in state.mission.base)


def has_only_scenery(state: State, unit: Unit) -> bool:
    """Whether it is asked only because of a building that is no prize."""
    if not (state.board and state.buildings):
        return False
    if state.phase is Phase.PHYSICAL:
        return not any(sighting.swings_at(state, unit, target) for target in prizes(state, unit))
    views = ((target, sighting.look(state, unit, target)) for target in prizes(state, unit))
    return not any(
        seen.range == 1 or sighting.can_shoot(state, unit, target, seen) for target, seen in views
    )


def may_fire(state: State, unit: Unit) -> bool:
    """Whether it has anything to decide in the weapon phase, if only a twist for a punch."""
    if not combat.can_act(unit) or state.ram_by(unit.id):
        return False
    if state.board is None:
        return not combat.why_cannot_fire(unit) and bool(combat.working_weapons(unit))
    chooses = not state.army[unit.army].by_tables
    for target in _worth_asking(state, unit):
        seen = sighting.look(state, unit, target)
        if sighting.can_shoot(state, unit, target, seen):
            return True
        if chooses and seen.range == 1 and len(sighting.twists(unit)) > 1:
            return True
        if chooses and seen.blocker in state.mission.base and seen.blocker in state.buildings:
            wall = Target(cell=seen.blocker)
            if sighting.can_shoot(state, unit, wall, sighting.look(state, unit, wall)):
                return True
    return False


def may_strike(state: State, unit: Unit) -> bool:
    if not combat.can_act(unit) or state.ram_by(unit.id):
        return False
    if state.board is None:
        return not (unit.prone or unit.sheet.vehicle)
    return any(sighting.swings_at(state, unit, target) for target in _worth_asking(state, unit))


def why_blind(state: State, unit: Unit, seen: Sight) -> str:
    if not seen.blocked:
        return ""
    if seen.blocker == unit.cell:
        return f"{unit.name} is under water."
    if state.ground.distance(unit.cell, seen.blocker) == seen.range:
        return "The target is under water."
    return f"The line of sight is blocked at {hex_name(state, seen.blocker)}."


def secondary(unit: Unit, seen: Sight, twist: int) -> int:
    ahead = arc_of(seen.bearing, unit.facing + twist) is Arc.FORWARD
    return SECOND_TARGET_AHEAD if ahead else SECOND_TARGET_ASIDE


def why_not_fired(
    state: State, unit: Unit, mount: int, seen: Sight, shot: Shot | None, twist: int
) -> str:
    """A few words on why a weapon cannot fire. `shot` is None if it is not `in_range`."""
    weapon = unit.sheet.mounts[mount].weapon
    if mount not in combat.working_weapons(unit):
        if mount in unit.jammed:
            return "jammed"
        return "out of ammunition" if mount in fitness(unit).mounts else "destroyed"
    if seen.blocked:
        return "no line of sight"
    if shot is None:
        if not range_terms(weapon, seen.range, state.house_rules.revised_ranges):
            return "out of range"
        return (
            "cannot be aimed"
            if unit.prone or combat.why_cannot_fire(unit)
            else "not loaded for that"
        )
    if not sighting.bears(unit, unit.sheet.mounts[mount], seen.bearing, twist):
        return "out of arc"
    return f"would need {shot.number}" if shot.number > HARDEST else ""


def shots_of(state: State, unit: Unit, order: orders.Fire) -> list[Shot]:
    """The shots that an order stands for, at their numbers."""
    if state.board is None:
        raise IllegalOrder("This battle has no map to aim on.")
    if order.twist not in sighting.twists(unit):
        raise IllegalOrder("Only a standing 'Mech twists its torso, and by one hexside.")
    views: dict[Target, tuple[Sight, list[Shot]]] = {}
    shots = []
    for aim in order.aims:
        if not 0 <= aim.mount < len(unit.sheet.mounts):
            raise IllegalOrder(f"{unit.name} has no such weapon.")
        if aim.target not in views:
            find_target(state, unit, aim.target)
            seen = sighting.look(state, unit, aim.target)
            refuse(why_blind(state, unit, seen))
            later = secondary(unit, seen, order.twist) if views else 0
            views[aim.target] = seen, sighting.in_range(state, unit, aim.target, seen, later)
        seen, possible = views[aim.target]
        way = aim.mount, aim.double, aim.cluster
        shot = next((s for s in possible if (s.mount, s.double, s.cluster) == way), None)
        why = why_not_fired(state, unit, aim.mount, seen, shot, order.twist)
        if why or shot is None:
            weapon, whom = unit.sheet.mounts[aim.mount].weapon.name, target_name(state, aim.target)
            raise IllegalOrder(f"The {weapon} cannot fire at {whom}: {why}.")
        shots.append(shot)
    return shots


def swings_of(state: State, unit: Unit, order: orders.Strike) -> list[Swing]:
    if state.board is None:
        raise IllegalOrder("This battle has no map to aim on.")
    find_target(state, unit, order.target)
    possible = sighting.swings_at(state, unit, order.target)
    swings = [s for s in possible if s.manner == order.manner and s.limb in order.limbs]
    if not swings or len(swings) != len(order.limbs):
        whom = target_name(state, order.target)
        raise IllegalOrder(f"{unit.name} cannot make that {order.manner} attack on {whom}.")
    return swings


def declare_fire(referee: Referee, unit: Unit, order: orders.Fire) -> None:
    shots = shots_of(referee.state, unit, order)
    if order.twist:
        referee.record(deeds.Twisted(unit.id, order.twist))
    combat.declare_fire(referee, unit, shots)
    if shots:
        scenarios.note_attack(referee, unit)
    else:
        referee.record(deeds.HeldFire(unit.id))


def declare_strike(referee: Referee, unit: Unit, order: orders.Strike) -> None:
    combat.declare_swings(referee, unit, swings_of(referee.state, unit, order))
    scenarios.note_attack(referee, unit)


def next_to_resolve(state: State) -> Unit | None:
    """The side that lost the initiative goes first."""
    declared = [unit for unit in state.units if unit.shots or unit.swings]
    return min(declared, key=lambda unit: unit.side != state.first, default=None)


def resolve(referee: Referee, unit: Unit) -> None:
    struck = (combat.resolve_fire if unit.shots else combat.resolve_swings)(referee, unit)
    for cell, points in struck.items():
        if before := referee.state.buildings.get(cell):
            referee.record(deeds.BuildingHit(cell, before, max(0, before - points)))
