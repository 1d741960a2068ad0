"""Makes a record sheet of a file's contents, or says why it cannot (F2, F5)."""

import re
from collections.abc import Iterator

from rules.battletech import equipment
from rules.battletech.files.mechs.text import Contents, contents_of
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import MECH_LOCATIONS, Location, RecordSheet
from rules.battletech.units.designs import Design, answers_of
from rules.battletech.weapons import squashed, weapon_named
from rules.design_files import DesignFile
from rules.refusal import Refusal
from rules.words import listed

LONGEST_NAME = 72  # Leaves room to number a second design of the same name.
REAR_KEYS = {Location.CT: "RTC", Location.LT: "RTL", Location.RT: "RTR"}

_OTHER_SHAPES = {
    "quad": "a four-legged 'Mech",
    "tripod": "a three-legged 'Mech",
    "lam": "a Land-Air 'Mech",
}
_ORDINARY = {
    "gyro": ("standard",),
    "cockpit": ("standard",),
    "myomer": ("standard",),
    "structure": ("standard", "endosteel"),
    "armor": ("standard", "ferrofibrous"),
}
_COUNTED = re.compile(r"^[0-9]+ |\(r\)", re.IGNORECASE)


def read(content: bytes) -> DesignFile:
    contents = contents_of(content)
    mech = mech_of(contents)
    return DesignFile(mech.model, answers_of(mech), tuple(notes_on(contents, mech)))


def mech_of(contents: Contents) -> RecordSheet:
    name = contents.name[:LONGEST_NAME].strip()
    if not name and "mass" not in contents.values:
        raise Refusal("This is not a MegaMek 'Mech file: it has no chassis and no mass.")
    if not name:
        raise Refusal("The file gives no chassis, so the 'Mech has no name.")
    _check_shape(name, contents.values.get("config", ""))
    try:
        # By way of a design, so that whatever imports can also be edited and recruited.
        return Design.of(answers_of(_built(name, contents)), HouseRules()).mech
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None


def _check_shape(name: str, config: str) -> None:
    key = squashed(config)
    if key and not key.startswith("biped"):
        shapes = (shape for start, shape in _OTHER_SHAPES.items() if key.startswith(start))
        shape = next(shapes, f"of an unknown shape, “{config[:30]}”")
        raise Refusal(f"{name} is {shape}; only two-legged 'Mechs are supported.")


def _built(name: str, contents: Contents) -> RecordSheet:
    values = contents.values
    tons, walk = _number(contents, "mass"), _number(contents, "walk MP")
    equipment.structure_of(tons)
    if not any(f"{at.lower()} armor" in values for at in MECH_LOCATIONS):
        raise Refusal("The file gives no armour.")
    if not any(contents.slots.values()):
        raise Refusal("The file gives no critical slots.")
    if missing := [at.label for at in MECH_LOCATIONS if at not in contents.slots]:
        raise Refusal(f"The file gives no critical slots for the {listed(missing)}.")
    sinks = values.get("heat sinks", "").lower()
    return equipment.build(
        model=name,
        tons=tons,
        clan="clan" in values.get("techbase", "").lower(),
        walk=walk,
        jump=_number(contents, "jump MP", default=0),
        heat_sinks=_number(contents, "heat sinks", default=10),
        double_sinks="double" in sinks or "laser" in sinks,
        armour={at: _number(contents, f"{at} armor") for at in MECH_LOCATIONS},
        rear_armour={at: _number(contents, f"{key} armor") for at, key in REAR_KEYS.items()},
        slots=contents.slots,
    )


def _number(contents: Contents, key: str, default: int | None = None) -> int:
    # Patchwork armour puts its type first, and heat sinks put theirs last.
    text = contents.values.get(key.lower(), "").rpartition(":")[2].strip()
    if number := re.fullmatch(r"([0-9]{1,6})(?:\.0+)?(?: ?[A-Za-z(].*)?", text):
        return int(number[1])
    if text:
        raise Refusal(f"Its {key} is “{text[:30]}”, which is not a whole number.")
    if default is None:
        raise Refusal(f"The file gives no {key}.")
    return default


def notes_on(contents: Contents, mech: RecordSheet) -> Iterator[str]:
    if mech.inert:
        yield (
            f"Unknown equipment is inert: {listed(mech.inert)}. "
            "This 'Mech stays out of random enemy forces."
        )
    for key, kinds in _ORDINARY.items():
        value = contents.values.get(key, "")
        if value and not any(kind in squashed(value) for kind in kinds):
            yield f"Its {key}, “{value[:40]}”, plays as a standard one."
    names = " ".join(name for held in contents.slots.values() for name in held).lower()
    if "(t)" in names or "(armored)" in names:
        yield "Turrets and armoured components play as ordinary ones."
    if "heat sinks" not in contents.values:
        yield "The file gives no heat sinks, so it has 10."
    yield from _cross_check(contents, mech)


def _cross_check(contents: Contents, mech: RecordSheet) -> Iterator[str]:
    """F3: the slots decide. The list does not tell Clan weapons from others."""
    fitted = {mount.weapon.name.removeprefix("Clan ") for mount in mech.mounts}
    named = (_COUNTED.sub("", line.partition(",")[0]) for line in contents.weapon_list)
    known = (weapon.name.removeprefix("Clan ") for weapon in map(weapon_named, named) if weapon)
    if missing := sorted(set(known) - fitted):
        yield f"Left out, because it is in the weapon list but in no slot: {listed(missing)}."
