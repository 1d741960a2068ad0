"""Marches, camps and meetings, as far as a viewer may know of them."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaign.viewer import Viewer
from military.marches.forces import Force, army_forces, forces_named, regiment_forces
from military.marches.hostility import reach_of
from military.marches.journeys import Journey
from military.models import World
from military.models.marches import FORCE_KEY, March, Meeting
from military.visibility import own_regiments, visible_armies, visible_regiments
from rules.azgaar.meetings import within
from rules.azgaar.world import Point


@dataclass(frozen=True)
class Progress:
    march: March
    journey: Journey

    @property
    def percent(self) -> int:
        return int(100 * self.march.covered / self.march.route.length)


@dataclass(frozen=True)
class Offer:
    """A meeting that waits for the GM's word."""

    meeting: Meeting
    force: Force
    foe: Force
    battle_url: str

    def __str__(self) -> str:
        return f"{self.force.title} has met {self.foe.title}."

    @property
    def midway(self) -> Point:
        (x, y), (foe_x, foe_y) = self.force.place, self.foe.place
        return (x + foe_x) / 2, (y + foe_y) / 2


def visible_marches(viewer: Viewer) -> QuerySet[March]:
    """Those under way. Revealing a regiment does not reveal its route."""
    armies = visible_armies(viewer).filter(retired=False)
    own = Q(regiment__in=own_regiments(viewer)) | Q(army__in=armies)
    return March.objects.filter(own, status=March.Status.MARCHING)


def visible_forces(viewer: Viewer) -> dict[str, Force]:
    return regiment_forces(visible_regiments(viewer)) | army_forces(visible_armies(viewer))


def idle_forces(viewer: Viewer, marching: list[Progress]) -> list[Force]:
    busy = {each.march.key for each in marching}
    own = army_forces(visible_armies(viewer)) | regiment_forces(own_regiments(viewer))
    idle = (force for key, force in own.items() if key not in busy and not force.in_battle)
    return sorted(idle, key=lambda force: force.owner)


def camp_marks(viewer: Viewer) -> list[tuple[Force, int]]:
    """Each army on the map, with how many others stand there too and fly their flags lower."""
    crowd = Counter[Point]()
    marks = []
    for force in army_forces(visible_armies(viewer)).values():
        marks.append((force, crowd[force.place]))
        crowd[force.place] += 1
    return marks


def own_force(viewer: Viewer, key: str) -> Force | None:
    if not FORCE_KEY.fullmatch(key):
        return None
    if key.startswith("r"):
        return regiment_forces(own_regiments(viewer).filter(pk=key[1:])).get(key)
    return army_forces(visible_armies(viewer).filter(pk=key[1:])).get(key)


def progress_of(marches: QuerySet[March], world: World, today: int) -> list[Progress]:
    """The first to arrive comes first."""
    forces = forces_named(march.key for march in marches)
    progress = [
        Progress(march, Journey(world, forces[march.key], ahead, march.speed, today))
        for march in marches
        if march.key in forces
        for ahead in [march.route.beyond(march.covered)]
    ]
    return sorted(progress, key=lambda each: (each.journey.force.in_battle, each.journey.days))


def open_meetings(viewer: Viewer) -> list[Offer]:
    """Today's, for the GM alone. An offer lapses if the clock or either force moves on."""
    if not viewer.is_gm:
        return []
    campaign = viewer.campaign
    meetings = Meeting.objects.filter(
        world__campaign=campaign, day=campaign.today, outcome=Meeting.Outcome.OPEN
    ).prefetch_related("world")
    forces = forces_named(key for each in meetings for key in (each.key, each.foe_key))
    offers = []
    for meeting in meetings:
        force, foe = forces.get(meeting.key), forces.get(meeting.foe_key)
        if not (force and foe) or force.in_battle or foe.in_battle:
            continue
        if within(reach_of(meeting.world), force.place, foe.place):
            sides = {"attacker": force.key, "defender": foe.key}
            url = reverse("clash-create", args=[campaign.pk], query=sides)
            offers.append(Offer(meeting, force, foe, url))
    return offers
