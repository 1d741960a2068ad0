"""Changes to a regiment. Whatever is not given stays as it is."""

import math
from collections.abc import Iterable, Mapping

from django.db import transaction

from campaign.viewer import Viewer
from military.marches.services import march_halt
from military.models import Regiment, State
from military.regiments.customs import customary_name, customary_note, next_number, number_on_return
from military.regiments.guards import check_ours, claim, reread
from military.visibility import own_regiments
from military.worlds.guards import lock_as_gm, record
from rules.azgaar.numbers import rounded
from rules.azgaar.regiments import recounted
from rules.azgaar.world import Point
from rules.refusal import Refusal
from rules.words import counted, listed

MARKS = {
    ("pinned", True): "pinned",
    ("pinned", False): "unpinned",
    ("revealed", True): "revealed",
    ("revealed", False): "hidden",
}


@transaction.atomic
def regiments_mark(*, actor: Viewer, regiments: Iterable[Regiment], **flags: bool) -> int:
    """Set `pinned`, `revealed` or both, even in a battle. Returns how many regiments changed."""
    lock_as_gm(actor)
    done = listed(MARKS[flag] for flag in flags.items())
    chosen = own_regiments(actor).filter(pk__in=[regiment.pk for regiment in regiments])
    changing = list(chosen.exclude(**flags))
    chosen.update(**flags)
    if len(changing) == 1:
        record(actor, f"{changing[0]} of {changing[0].state} was {done}.")
    elif changing:
        record(actor, f"{counted(len(changing), 'regiment')} were {done}.")
    return len(changing)


@transaction.atomic
def regiment_edit(
    *,
    actor: Viewer,
    regiment: Regiment,
    name: str | None = None,
    icon: str | None = None,
    naval: bool | None = None,
    troops: Mapping[str, int] | None = None,
) -> None:
    """An empty name restores the customary one."""
    claim(actor, regiment)
    title, changes = f"{regiment} of {regiment.state}", []
    if naval is not None and naval != regiment.naval:
        regiment.naval = naval
        changes.append("became a fleet" if naval else "became a land regiment")
    if name == "":
        name = customary_name(regiment.state.world.plain(), regiment)
    if name and name != regiment.name:
        regiment.name = name
        changes.append(f"was renamed {name}")
    if icon and icon != regiment.icon:
        regiment.icon = icon
        changes.append(f"took the emblem {icon}")
    for unit, count in (troops or {}).items():
        if count != (before := regiment.troops.get(unit, 0)):
            regiment.troops, regiment.footing = recounted(regiment.troops, {unit: count}), {}
            changes.append(f"went from {before:,} to {count:,} {unit}")
    if changes:
        regiment.save()
        record(actor, f"{title} {listed(changes)}.", tell=regiment.state.faction)


@transaction.atomic
def regiment_annotate(*, actor: Viewer, regiment: Regiment, note: str | None) -> None:
    """With no note, the regiment is given a fresh story of its founding."""
    claim(actor, regiment)
    if note is None:
        note = customary_note(regiment.state.world.plain(), regiment)
    regiment.note = note
    regiment.save()
    record(actor, f"The note on {regiment} of {regiment.state} was rewritten.")


@transaction.atomic
def regiment_move(
    *,
    actor: Viewer,
    regiment: Regiment,
    to: Point | None = None,
    base: Point | None = None,
    angle: float | None = None,
) -> None:
    """Moving the regiment itself ends its march."""
    claim(actor, regiment)
    world, changes = regiment.state.world, []
    if to:
        world.scale.check_on_map(to)
        march_halt(actor=actor, regiment=regiment)
        changes.append(
            f"was moved from {world.place_name(regiment.place)} to {world.place_name(to)}"
        )
        regiment.x, regiment.y = to
    if base:
        world.scale.check_on_map(base)
        regiment.base_x, regiment.base_y = base
        changes.append(f"was given a base at {world.place_name(base)}")
    if angle is not None:
        if not math.isfinite(angle):
            raise Refusal("Give the angle in degrees.")
        regiment.angle = rounded(math.remainder(angle, 360), 2)
        changes.append(f"was turned to {regiment.angle:g}°")
    if changes:
        regiment.save()
        record(actor, f"{regiment} of {regiment.state} {listed(changes)}.")


@transaction.atomic
def regiment_give(*, actor: Viewer, regiment: Regiment, state: State) -> None:
    """It is pinned, because its new state would never raise it."""
    claim(actor, regiment)
    check_ours(actor, state)
    if state == regiment.state:
        raise Refusal(f"{regiment} already serves {state}.")
    march_halt(actor=actor, regiment=regiment)
    record(actor, f"{regiment} passed from {regiment.state} to {state}.")
    regiment.state, regiment.number = state, next_number(state)
    regiment.pinned, regiment.footing = True, {}
    regiment.save()


@transaction.atomic
def regiment_remove(*, actor: Viewer, regiment: Regiment) -> None:
    claim(actor, regiment)
    march_halt(actor=actor, regiment=regiment)
    regiment.retired = regiment.restorable = True
    regiment.save()
    record(actor, f"{regiment} of {regiment.state} was disbanded.", tell=regiment.state.faction)


@transaction.atomic
def regiment_restore(*, actor: Viewer, regiment: Regiment) -> None:
    reread(actor, regiment)
    if not regiment.restorable:
        raise Refusal(f"{regiment} was not removed by hand, so it cannot be restored here.")
    regiment.number = number_on_return(regiment)
    regiment.retired = regiment.restorable = False
    regiment.save()
    record(actor, f"{regiment} of {regiment.state} was restored.", tell=regiment.state.faction)
