"""Every value of a unit that the GM can change, as the log names it."""

from rules.battletech.battle.combat.capability import shots_in
from rules.battletech.battle.unit import Unit
from rules.battletech.battle.wording import weapon_name

LAYERS = {"armour": "armour", "rear_armour": "rear armour", "structure": "structure"}


def readings(unit: Unit) -> dict[str, object]:
    sheet, damage = unit.sheet, unit.damage
    values: dict[str, object] = {
        "name": f"“{unit.name}”",
        "heat": unit.heat,
        "walk MP": sheet.walk - unit.cruise_lost,
        "jump MP": sheet.jump,
        "heat sinks": sheet.heat_sinks,
        "gunnery": sheet.gunnery,
        "piloting": sheet.piloting,
        "wounds": damage.wounds,
        "pilot": damage.pilot.value,
    }
    switches = {
        "unconscious": unit.unconscious,
        "prone": unit.prone,
        "shut down": unit.shut_down,
        "stalled": unit.stalled,
        "has had its go": unit.acted,
    }
    values |= {label: "yes" if on else "no" for label, on in switches.items()}
    for layer, name in LAYERS.items():
        for at, full in getattr(sheet, layer).items():
            values[f"{at.label} {name}"] = full - getattr(damage, layer).get(at, 0)
    for at, slots in sheet.slots.items():
        for index, slot in enumerate(slots):
            hit = damage.is_hit(at, index)
            values[f"{at} slot {index + 1} ({slot.name})"] = "hit" if hit else "whole"
    for index in range(len(sheet.bins)):
        values[f"shots in {bin_name(unit, index)}"] = shots_in(unit, index)
    for index in range(len(sheet.mounts)):
        values[mount_name(unit, index)] = "jammed" if index in unit.jammed else "clear"
    return values


def bin_name(unit: Unit, index: int) -> str:
    held = unit.sheet.bins[index]
    return f"bin {index + 1}, {held.feeds}{' cluster' * held.cluster} ({held.location})"


def mount_name(unit: Unit, index: int) -> str:
    return f"weapon {index + 1}, {weapon_name(unit, index)}"
