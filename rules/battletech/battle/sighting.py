"""What a unit can see and bring to bear from where it stands on the board (G8-G11)."""

from rules.battletech.battle import combat
from rules.battletech.battle.lookup import cell_of
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Shot, Swing, Target, Unit
from rules.battletech.ground import LOW, STANDING, Arc, Sight, arc_of, side_struck, sight
from rules.battletech.record_sheet import Location, Mount
from rules.battletech.tables import HARDEST, LEGS, Side

_ARMS = {Arc.LEFT: Location.LA, Arc.RIGHT: Location.RA}


def height(unit: Unit) -> int:
    return LOW if unit.prone or unit.sheet.vehicle else STANDING


def is_submerged(unit: Unit) -> bool:
    return unit.wading >= height(unit)


def twists(unit: Unit) -> tuple[int, ...]:
    return (0,) if unit.prone or unit.sheet.vehicle else (0, -1, 1)


def look(state: State, unit: Unit, target: Target) -> Sight:
    tall = STANDING if target.unit is None else height(state.unit[target.unit])
    return sight(state.ground, unit.cell, cell_of(state, target), height(unit), tall)


def situation(state: State, target: Target, seen: Sight, secondary: int = 0) -> combat.Situation:
    side, floor = Side.FRONT, state.ground.floor
    if target.unit is not None:
        victim = state.unit[target.unit]
        side = side_struck(seen.bearing, victim.facing, vehicle=victim.sheet.vehicle)
    return combat.Situation(
        distance=seen.range,
        side=side,
        woods=seen.woods,
        target_woods=seen.target_woods,
        partial_cover=seen.partial_cover,
        secondary=secondary,
        rise=floor[cell_of(state, target)] - floor[seen.origin],
    )


def bears(unit: Unit, mount: Mount, bearing: int, twist: int) -> bool:
    facing = unit.facing + (0 if mount.location in LEGS else twist)
    return bears_in(unit, mount, arc_of(bearing, facing))


def bears_in(unit: Unit, mount: Mount, arc: Arc) -> bool:
    if unit.sheet.vehicle:
        return True
    if mount.rear:
        return arc is Arc.REAR
    # A weapon that is split with a torso has the torso's arc.
    return arc is Arc.FORWARD or (_ARMS.get(arc) is mount.location and not mount.split_into)


def in_range(
    state: State, unit: Unit, target: Target, seen: Sight, secondary: int = 0
) -> list[Shot]:
    """The shots that sight and range allow, whatever their arcs and numbers."""
    if seen.blocked:
        return []
    return combat.possible_shots(state, unit, target, situation(state, target, seen, secondary))


def bearing_shots(unit: Unit, shots: list[Shot], bearing: int, twist: int) -> list[Shot]:
    """Those that can be declared with this twist."""
    mounts = unit.sheet.mounts
    return [
        s for s in shots if s.number <= HARDEST and bears(unit, mounts[s.mount], bearing, twist)
    ]


def can_shoot(state: State, unit: Unit, target: Target, seen: Sight) -> bool:
    shots = in_range(state, unit, target, seen)
    return any(bearing_shots(unit, shots, seen.bearing, twist) for twist in twists(unit))


def swings_at(state: State, unit: Unit, target: Target) -> list[Swing]:
    """The physical attacks that can be declared. Kicks follow the feet, and punches the torso."""
    if state.ground.distance(unit.cell, cell_of(state, target)) != 1:
        return []
    seen = look(state, unit, target)
    if seen.blocked:
        return []
    return [
        swing
        for swing in combat.possible_swings(state, unit, target, situation(state, target, seen))
        if swing.number <= HARDEST
        and arc_of(seen.bearing, unit.facing + (0 if swing.limb in LEGS else unit.twist))
        is Arc.FORWARD
    ]
