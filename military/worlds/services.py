import msgspec
from django.db import transaction

from campaign.viewer import Viewer
from military.models import Atlas, Camp, Regiment, Request, State, World
from military.worlds.guards import lock_as_gm, record, world_to_change
from military.worlds.selectors import why_it_must_stay
from rules.azgaar import world as plain
from rules.azgaar.raising import DEFAULT_MODIFIERS
from rules.refusal import Refusal


@transaction.atomic
def world_create(*, actor: Viewer, source: plain.World) -> World:
    lock_as_gm(actor)
    if World.objects.filter(campaign=actor.campaign).exists():
        raise Refusal("This campaign already has a world.")
    world = World.objects.create(
        campaign=actor.campaign,
        name=source.name,
        source=source.source,
        scale_data=msgspec.to_builtins(source.scale),
        unit_types_data=msgspec.to_builtins(source.unit_types),
        modifiers_data=msgspec.to_builtins(DEFAULT_MODIFIERS, str_keys=True),
        warnings=list(source.warnings),
    )
    Atlas.of(world, source).save()
    states = State.objects.bulk_create(State.of(world, state) for state in source.states)
    by_number = {state.number: state for state in states}
    Regiment.objects.bulk_create(
        Regiment.of(by_number[regiment.state], regiment) for regiment in source.regiments
    )
    record(actor, f"The map of {world} was unrolled.")
    return world


@transaction.atomic
def world_rename(*, actor: Viewer, name: str) -> World:
    world = world_to_change(actor)
    if name != world.name:
        record(actor, f"The world of {world} was renamed {name}.")
        world.name = name
        world.save(update_fields=["name"])
    return world


@transaction.atomic
def world_remove(*, actor: Viewer, world_id: int) -> None:
    """Its battles hold their own copies of all that fought, so they outlast it."""
    lock_as_gm(actor)
    world = World.objects.filter(campaign=actor.campaign, pk=world_id).first()
    if world is None:
        raise Refusal("That world has already been removed or replaced.")
    if reason := why_it_must_stay(world):
        raise Refusal(reason)
    record(actor, f"The map of {world} was put away, with its states and regiments.")
    world.delete()
    # These belong to armies, but hold places on its map.
    Camp.objects.filter(army__faction__campaign=actor.campaign).delete()
    Request.objects.filter(faction__campaign=actor.campaign, kind=Request.Kind.MARCH).delete()
