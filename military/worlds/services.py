import msgspec
from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry
from campaign.viewer import Viewer
from military.models import Atlas, Regiment, State, World
from rules.azgaar import world as plain
from rules.azgaar.raising import DEFAULT_MODIFIERS
from rules.refusal import Refusal


@transaction.atomic
def world_create(*, actor: Viewer, source: plain.World) -> World:
    actor.campaign.lock()
    if World.objects.filter(campaign=actor.campaign).exists():
        raise Refusal("This campaign already has a world.")
    world = World.objects.create(
        campaign=actor.campaign,
        name=source.name,
        source=source.source,
        scale_data=msgspec.to_builtins(source.scale),
        unit_types_data=msgspec.to_builtins(source.unit_types),
        modifiers_data=msgspec.to_builtins(DEFAULT_MODIFIERS, str_keys=True),
    )
    Atlas.objects.create(
        world=world,
        gazetteer_data=msgspec.to_builtins(source.gazetteer, str_keys=True),
        cells_data=source.cells.to_bytes() if source.cells else b"",
        outlines=msgspec.to_builtins(source.outlines, str_keys=True),
    )
    states = State.objects.bulk_create(State.of(world, state) for state in source.states)
    by_number = {state.number: state for state in states}
    Regiment.objects.bulk_create(
        Regiment.of(by_number[regiment.state], regiment) for regiment in source.regiments
    )
    chronicle_write(
        actor=actor, text=f"The map of {world} was unrolled.", known_to=ChronicleEntry.Audience.GM
    )
    return world
