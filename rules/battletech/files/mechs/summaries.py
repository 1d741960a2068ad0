"""A file's 'Mech as plain data, for the `preview` command."""

from collections import Counter

from rules.battletech.files.mechs.reader import REAR_KEYS, mech_of, notes_on
from rules.battletech.files.mechs.text import contents_of
from rules.battletech.record_sheet import Fitting, Mount
from rules.battletech.weapons import CLAN


def summary(content: bytes) -> dict[str, object]:
    contents = contents_of(content)
    mech = mech_of(contents)
    shots = Counter[str]()
    for each in mech.bins:
        shots[each.feeds.removeprefix(CLAN)] += each.shots
    mounts = sorted(mech.mounts, key=lambda mount: (mount.location, mount.weapon.name, mount.rear))
    rear = {key: mech.rear_armour[at] for at, key in REAR_KEYS.items()}
    melee = [
        {"name": "Hatchet", "location": location}
        for location, slots in mech.slots.items()
        if any(slot.fitting is Fitting.HATCHET for slot in slots)
    ]
    return {
        "kind": "mech",
        "name": mech.model,
        "tons": mech.tons,
        "weight_class": mech.weight_class,
        "tech": mech.tech_base,
        "walk": mech.walk,
        "run": mech.run,
        "jump": mech.jump,
        "heat_sinks": mech.heat_sinks,
        "heat_sink_type": "double" if mech.double_sinks else "single",
        "total_armour": mech.total_armour,
        "armour": {at.value: points for at, points in mech.armour.items()} | rear,
        "weapons": [_weapon(mount) for mount in mounts],
        "ammo_shots": dict(sorted(shots.items())),
        **({"melee": melee} if melee else {}),
        "inert": list(mech.inert),
        "warnings": list(notes_on(contents, mech)),
    }


def _weapon(mount: Mount) -> dict[str, object]:
    return {
        "name": mount.weapon.name.removeprefix(CLAN),
        "tech": "Clan" if mount.weapon.name.startswith(CLAN) else "IS",
        "location": mount.location,
        "rear": mount.rear,
        **({"split_into": mount.split_into} if mount.split_into else {}),
    }
