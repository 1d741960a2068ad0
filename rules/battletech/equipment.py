"""Builds a record sheet from the names in its critical slots (F3, F4, G16)."""

from collections.abc import Iterator, Mapping, Sequence

from rules.battletech.fittings import EMPTY, Part, part_named
from rules.battletech.record_sheet import (
    MECH_LOCATIONS,
    TORSOS,
    Bin,
    Fitting,
    Location,
    Mount,
    RecordSheet,
    Slot,
)
from rules.battletech.tables import INWARD, STRUCTURE
from rules.refusal import Refusal

HD, CT, LT, RT, LA, RA, LL, RL = MECH_LOCATIONS

SLOTS = {HD: 6, CT: 12, LT: 12, RT: 12, LA: 12, RA: 12, LL: 6, RL: 6}
FRAGMENT = "Part of "  # Begins the name of a weapon's slots that are too few to make one.

_LEG = ("Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator")
_ARM = ("Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator")
# The slots of a 'Mech that carries nothing.
FRAME: dict[Location, tuple[str, ...]] = {
    HD: ("Life Support", "Sensors", "Cockpit", EMPTY.name, "Sensors", "Life Support"),
    CT: ("Engine",) * 3 + ("Gyro",) * 4 + ("Engine",) * 3,
    LT: (),
    RT: (),
    LA: _ARM,
    RA: _ARM,
    LL: _LEG,
    RL: _LEG,
}

Place = tuple[Location, int]


def structure_of(tons: int) -> dict[Location, int]:
    if tons not in STRUCTURE:
        raise Refusal(f"A 'Mech weighs 20 to 100 tons, in steps of 5. This one weighs {tons}.")
    return dict(STRUCTURE[tons])


def build(
    *,
    model: str,
    tons: int,
    walk: int,
    armour: Mapping[Location, int],
    rear_armour: Mapping[Location, int],
    slots: Mapping[Location, Sequence[str]],
    clan: bool = False,
    jump: int = 0,
    heat_sinks: int = 10,
    double_sinks: bool = False,
) -> RecordSheet:
    """`slots` has a name for each slot, so three for a PPC. Short locations are padded."""
    parts = {location: _parts(slots.get(location, ()), SLOTS[location]) for location in SLOTS}
    filled = {
        location: [Slot(part.fitting, part.name) for part in held]
        for location, held in parts.items()
    }
    mounts: list[Mount] = []
    bins: list[Bin] = []
    sinks = 0
    for part, places in _items(parts):
        first, last = places[0][0], places[-1][0]
        if part.weapon and len(places) < part.slots:
            slot = Slot(Fitting.INERT, FRAGMENT + part.weapon.name)
        elif part.weapon:
            slot = Slot(part.fitting, part.name, len(mounts))
            split_into = None if last is first else last
            mounts.append(
                Mount(weapon=part.weapon, location=first, rear=part.rear, split_into=split_into)
            )
        elif load := part.ammunition:
            slot = Slot(part.fitting, part.name, len(bins))
            bins.append(
                Bin(
                    feeds=load.weapon.name,
                    location=first,
                    shots=load.shots,
                    blast=load.blast,
                    cluster=load.cluster,
                )
            )
        else:
            slot = Slot(part.fitting, part.name, sinks)
            sinks += 1
        for location, index in places:
            filled[location][index] = slot
    return RecordSheet(
        model=model,
        tons=tons,
        clan=clan,
        walk=walk,
        jump=jump,
        heat_sinks=heat_sinks,
        double_sinks=double_sinks,
        armour={location: armour.get(location, 0) for location in MECH_LOCATIONS},
        rear_armour={location: rear_armour.get(location, 0) for location in TORSOS},
        structure=structure_of(tons),
        slots={location: tuple(held) for location, held in filled.items()},
        mounts=tuple(mounts),
        bins=tuple(bins),
    )


def _parts(names: Sequence[str], room: int) -> list[Part]:
    return [part_named(name) for name in names[:room]] + [EMPTY] * (room - len(names))


def _items(parts: Mapping[Location, list[Part]]) -> Iterator[tuple[Part, list[Place]]]:
    """Each weapon, bin and heat sink, with the slots that it fills."""
    free: dict[Location, dict[str, list[Place]]] = {location: {} for location in parts}
    for location, held in parts.items():
        for index, part in enumerate(held):
            if part.fitting in {Fitting.WEAPON, Fitting.AMMUNITION, Fitting.HEAT_SINK}:
                free[location].setdefault(part.name, []).append((location, index))
    # A weapon that is too big for one location carries on inward, so the outer ones come first.
    for location in (*INWARD, CT, HD):
        for places in free[location].values():
            part = parts[location][places[0][1]]
            for start in range(0, len(places), part.slots):
                taken = places[start : start + part.slots]
                if part.weapon and location in INWARD:
                    taken += _borrow(free[INWARD[location]], part, part.slots - len(taken))
                yield part, taken


def _borrow(free: dict[str, list[Place]], part: Part, needed: int) -> list[Place]:
    """Takes the rest of a split weapon from the next location, if it is there."""
    places = free.get(part.name, [])
    if len(places) < needed:
        return []
    if rest := places[needed:]:
        free[part.name] = rest
    else:
        free.pop(part.name, None)
    return places[:needed]
