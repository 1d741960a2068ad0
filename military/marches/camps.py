"""Putting armies on the map, and taking them off it."""

from django.db import transaction

from campaign.viewer import Viewer
from military.marches.services import march_halt
from military.models import Army
from military.models.marches import Camp, March, Stage
from military.worlds.guards import lock_as_gm, record, world_to_change
from rules.azgaar.world import Point
from rules.refusal import Refusal


@transaction.atomic
def camp_pitch(*, actor: Viewer, army: Army, place: Point) -> None:
    """The army is there at once, and any march of its own ends."""
    world = world_to_change(actor)
    _check_may_move(army)
    world.scale.check_on_map(place)
    march_halt(actor=actor, army=army)
    Camp.objects.update_or_create(army=army, defaults={"x": place[0], "y": place[1]})
    record(actor, f"{army} made camp at {world.place_name(place)}.", tell=army.faction)


@transaction.atomic
def camp_strike(*, actor: Viewer, army: Army) -> None:
    lock_as_gm(actor)
    _check_may_move(army)
    if Camp.objects.filter(army=army).exists():
        camp_clear(army)
        record(actor, f"{army} left the map.", tell=army.faction)


def camp_clear(army: Army) -> None:
    """Take an army off the map, within a service that holds the lock."""
    army.marches.filter(status=March.Status.MARCHING).update(status=March.Status.HALTED)
    Camp.objects.filter(army=army).delete()


def camp_share(army: Army, other: Army) -> None:
    """Stand `other` beside `army`, unless it has a place already. The caller holds the lock."""
    if camp := Camp.objects.filter(army=army).first():
        Camp.objects.get_or_create(army=other, defaults={"x": camp.x, "y": camp.y})


def camp_split(army: Army, new: Army) -> None:
    """The new army has marched here too, so undoing an advance takes it back with the old."""
    camp_share(army, new)
    for march in army.marches.exclude(stages=None):
        stages = list(march.stages.all())
        march.pk, march.army, march.status = None, new, March.Status.HALTED
        march.save()
        Stage.objects.bulk_create(
            Stage(advance_id=each.advance_id, march=march, start=each.start, end=each.end)
            for each in stages
        )


def _check_may_move(army: Army) -> None:
    army.refresh_from_db()
    if army.retired:
        raise Refusal(f"{army} has been disbanded.")
    placed = Camp.objects.filter(army=army).exists()
    if placed and army.postings.filter(unit__in_battle=True).exists():
        raise Refusal(f"{army} is in a battle, and cannot be moved until that is over.")
