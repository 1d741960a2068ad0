from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry
from campaign.viewer import Viewer
from military.marches.forces import Force
from military.marches.journeys import FASTEST, check_speed, force_afresh, propose
from military.models import Army, Regiment
from military.models.marches import March, Meeting
from military.worlds.guards import lock_as_gm, record, world_to_change
from military.worlds.selectors import world_of
from rules.azgaar.world import Point
from rules.refusal import Refusal


@transaction.atomic
def march_order(
    *, actor: Viewer, force: Force, waypoints: list[Point], speed: float | None = None
) -> March:
    """It sets out from where it stands, and drops any march that it was on."""
    campaign = actor.campaign
    campaign.lock()
    force = force_afresh(force.key)
    journey = propose(world_of(actor), force, waypoints, speed, campaign.today)
    redirected = force.marches.update(status=March.Status.HALTED)
    march = journey.world.marches.create(
        regiment=force.regiment,
        army=force.army,
        day=campaign.today,
        points=journey.route.points,
        destination=journey.destination,
        speed=speed,
    )
    due = campaign.calendar.format(journey.arrival_day)
    went = "turned towards" if redirected else "set out for"
    text = f"{force} {went} {march.destination}, to arrive on {due}."
    record(actor, text, tell=force.faction)
    return march


@transaction.atomic
def march_halt(
    *, actor: Viewer, regiment: Regiment | None = None, army: Army | None = None
) -> None:
    """End the march of one or the other, if it has one."""
    actor.campaign.lock()
    for march in March.objects.filter(regiment=regiment, army=army, status=March.Status.MARCHING):
        march.status = March.Status.HALTED
        march.save(update_fields=["status"])
        owner = march.regiment.state if march.regiment else march.army
        text = f"{march.regiment or march.army} halted on the way to {march.destination}."
        record(actor, text, tell=owner.faction if owner else None)


def marches_end_in_battle(
    *, regiments: Collection[Regiment], armies: Collection[Army], day: int
) -> None:
    """End the marches and meetings that led to that day's battle. The caller holds the lock.

    Until its aftermath they only wait, so a battle that is called off leaves them as they were.
    """
    own = Q(regiment__in=regiments) | Q(army__in=armies)
    foe = Q(foe_regiment__in=regiments) | Q(foe_army__in=armies)
    meetings = Meeting.objects.filter(own | foe, day__lte=day, outcome=Meeting.Outcome.OPEN)
    meetings.update(outcome=Meeting.Outcome.FOUGHT)
    marches = March.objects.filter(own, day__lte=day, status=March.Status.MARCHING)
    marches.update(status=March.Status.HALTED)


@transaction.atomic
def meeting_pass(*, actor: Viewer, meeting: Meeting) -> None:
    lock_as_gm(actor)
    current = Meeting.objects.filter(pk=meeting.pk, outcome=Meeting.Outcome.OPEN)
    if not current.update(outcome=Meeting.Outcome.PASSED):
        raise Refusal("That meeting has already been settled.")
    one, other = meeting.regiment or meeting.army, meeting.foe_regiment or meeting.foe_army
    record(actor, f"{one} and {other} passed without a fight.")


@transaction.atomic
def speeds_set(
    *, actor: Viewer, march_speed: float, fleet_speed: float, meeting_distance: float
) -> None:
    """Marches with no speed of their own follow these from tomorrow."""
    world = world_to_change(actor)
    check_speed(march_speed)
    check_speed(fleet_speed)
    if not 0 <= meeting_distance <= FASTEST:
        raise Refusal(f"Give a meeting distance from 0 to {FASTEST:,}.")
    new = (march_speed, fleet_speed, meeting_distance)
    if new == (world.march_speed, world.fleet_speed, world.meeting_distance):
        return
    world.march_speed, world.fleet_speed, world.meeting_distance = new
    world.save(update_fields=["march_speed", "fleet_speed", "meeting_distance"])
    land, sea, reach = (f"{each:,g} {world.scale.distance_unit}" for each in new)
    text = f"Land forces now march {land} a day and fleets sail {sea}. Foes meet within {reach}."
    chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.EVERYONE)
