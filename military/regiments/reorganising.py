"""Adding, splitting and attaching regiments."""

from django.db import transaction
from msgspec.structs import replace

from campaign.viewer import Viewer
from military.marches.services import march_halt
from military.models import Regiment, State
from military.regiments.customs import customary_name, customary_note, next_number
from military.regiments.guards import check_ours, claim
from military.worlds.guards import lock_as_gm, record
from rules.azgaar.regiments import NEW_EMBLEM, halved, joined, mustering_place, spot_beside
from rules.azgaar.world import World
from rules.refusal import Refusal


@transaction.atomic
def regiment_add(*, actor: Viewer, state: State, x: float, y: float) -> Regiment:
    """It starts empty, and pinned, so that raising armies afresh does not lose it."""
    lock_as_gm(actor)
    check_ours(actor, state)
    world = state.world.plain()
    cell, (x, y), naval = mustering_place(world, x, y)
    regiment = Regiment(
        state=state, icon=NEW_EMBLEM, naval=naval, cell=cell, x=x, y=y, base_x=x, base_y=y
    )
    regiment.pinned = True
    _enrol(world, regiment)
    record(actor, f"{regiment} of {state} was formed.", tell=state.faction)
    return regiment


@transaction.atomic
def regiment_split(*, actor: Viewer, regiment: Regiment) -> Regiment:
    """Returns the new half, which is pinned and revealed if the old one is."""
    claim(actor, regiment)
    state = regiment.state
    regiment.troops, leaving = halved(regiment.troops)
    regiment.footing = {}
    regiment.save()
    taken = set(state.regiments.filter(retired=False).values_list("x", "y"))
    x, y = spot_beside(state.world.scale, regiment.x, regiment.y, taken)
    half = Regiment.of(state, replace(regiment.plain(), troops=leaving, x=x, y=y, angle=0))
    half.pinned, half.revealed = regiment.pinned, regiment.revealed
    _enrol(state.world.plain(), half)
    text = f"{half.total:,} troops left {regiment} of {state} to form {half}."
    record(actor, text, tell=state.faction)
    return half


@transaction.atomic
def regiment_attach(*, actor: Viewer, regiment: Regiment, target: Regiment) -> None:
    """The target may be of any state. It takes on a pin, so that pinned troops stay pinned."""
    claim(actor, regiment)
    claim(actor, target)
    if regiment == target:
        raise Refusal("A regiment cannot be attached to itself.")
    march_halt(actor=actor, regiment=regiment)
    record(
        actor,
        f"{regiment} of {regiment.state} joined {target} of {target.state}"
        f" with {regiment.total:,} troops.",
        tell=target.state.faction if target.state == regiment.state else None,
    )
    target.troops, target.footing = joined(target.troops, regiment.troops), {}
    target.pinned |= regiment.pinned
    target.save()
    regiment.troops, regiment.footing, regiment.retired = {}, {}, True
    regiment.save()


def _enrol(world: World, regiment: Regiment) -> None:
    regiment.number = next_number(regiment.state)
    regiment.name = customary_name(world, regiment)
    regiment.note = customary_note(world, regiment)
    regiment.save()
