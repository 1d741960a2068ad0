"""Changing the list of unit types. None of it raises an army."""

from collections.abc import Mapping, Sequence

import msgspec
from django.db import transaction
from msgspec.structs import replace

from campaign.viewer import Viewer
from military.models import Levy, Regiment, World
from military.unit_types.signals import unit_type_renamed
from military.worlds.guards import record, world_to_change
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, UnitType
from rules.azgaar.raising.unit_types import (
    MOST_UNIT_TYPES,
    check_unit_type,
    label_of,
    normalised,
    reassigned,
)
from rules.refusal import Refusal

Heirs = Mapping[str, str | None]  # The type that a removed one's troops become. None disbands them.


@transaction.atomic
def unit_type_save(*, actor: Viewer, unit: UnitType, old_name: str | None = None) -> UnitType:
    """Add a unit type, or put it in place of the one called `old_name`."""
    world = world_to_change(actor)
    units = list(world.unit_types)
    if unit.name != old_name:
        unit = replace(unit, name=normalised(unit.name))
    check_unit_type(unit)
    if unit.name != old_name and any(
        normalised(each.name) == unit.name for each in units if each.name != old_name
    ):
        raise Refusal(f"There is already a unit type called {label_of(unit.name)}.")
    if old_name is None:
        if len(units) >= MOST_UNIT_TYPES:
            raise Refusal(f"A world can have at most {MOST_UNIT_TYPES} unit types.")
        _store(actor, world, [*units, unit], f"{label_of(unit.name)} became a unit type.")
        return unit
    units[_position(units, old_name)] = unit
    if unit.name == old_name:
        _store(actor, world, units, f"The unit type {label_of(unit.name)} was changed.")
        return unit
    _reassign_troops(world, old_name, unit.name)
    if old_name in world.pay_rates:
        world.pay_rates[unit.name] = world.pay_rates.pop(old_name)
    _store(actor, world, units, f"{label_of(old_name)} is now called {label_of(unit.name)}.")
    unit_type_renamed.send(World, world=world, old=old_name, new=unit.name)
    return unit


@transaction.atomic
def unit_type_remove(*, actor: Viewer, name: str, heirs: Heirs) -> None:
    world = world_to_change(actor)
    units = list(world.unit_types)
    del units[_position(units, name)]
    if not units:
        raise Refusal("A world needs at least one unit type. Add another first.")
    _shorten(actor, world, units, heirs, f"{label_of(name)} is no longer a unit type.")


@transaction.atomic
def unit_types_restore(*, actor: Viewer, heirs: Heirs) -> None:
    world = world_to_change(actor)
    _shorten(actor, world, DEFAULT_UNIT_TYPES, heirs, "The default unit types were restored.")


def _position(units: Sequence[UnitType], name: str) -> int:
    names = [unit.name for unit in units]
    if name not in names:
        raise Refusal(f"There is no longer a unit type called {label_of(name)}.")
    return names.index(name)


def _shorten(
    actor: Viewer, world: World, units: Sequence[UnitType], heirs: Heirs, news: str
) -> None:
    staying = {unit.name for unit in units}
    leaving = [unit.name for unit in world.unit_types if unit.name not in staying]
    for name in leaving:
        heir = heirs.get(name)
        if heir is not None:
            _position(units, heir)
        if held := _reassign_troops(world, name, heir):
            if name not in heirs:
                raise Refusal(
                    f"Regiments hold {held:,} {label_of(name)}. Say what becomes of them."
                )
            fate = f"became {label_of(heir)}" if heir else "disbanded"
            news += f" {held:,} {label_of(name)} {fate}."
        world.pay_rates.pop(name, None)
    _store(actor, world, units, news)
    for name in leaving:
        unit_type_renamed.send(World, world=world, old=name, new=None)


def _reassign_troops(world: World, old: str, new: str | None) -> int:
    """Count the troops of standing regiments. Retired ones follow too, as they may come back."""
    regiments = [
        regiment
        for regiment in Regiment.objects.filter(state__world=world).select_related("state")
        if old in regiment.troops or old in regiment.footing.get("troops", {})
    ]
    held = sum(each.troops.get(old, 0) for each in regiments if not each.retired)
    for regiment in regiments:
        if regiment.in_battle:
            raise Refusal(
                f"{regiment} of {regiment.state} has {label_of(old)} in a battle. Settle it first."
            )
        regiment.troops = reassigned(regiment.troops, old, new)
        if regiment.footing:
            regiment.footing["troops"] = reassigned(regiment.footing["troops"], old, new)
    Regiment.objects.bulk_update(regiments, ["troops", "footing"])
    levies = list(Levy.objects.filter(raising__world=world, raising__undone=False, replaced=False))
    for levy in levies:
        levy.troops = reassigned(levy.troops, old, new)
    Levy.objects.bulk_update(levies, ["troops"])
    return held


def _store(actor: Viewer, world: World, units: Sequence[UnitType], news: str) -> None:
    world.unit_types_data = msgspec.to_builtins(units)
    world.save(update_fields=["unit_types_data", "pay_rates"])
    record(actor, news)
