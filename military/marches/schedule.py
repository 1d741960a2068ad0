"""The part of marches in the clock."""

from collections.abc import Callable, Mapping

from django.db.models import Q

from campaign.clock.plan import Happening, Phase, Plan, Tone
from campaign.models import Advance, ChronicleEntry
from military.marches.forces import Force, all_forces, forces_move, forces_named
from military.marches.journeys import Journey
from military.marches.lookout import Lookout
from military.models.marches import March, Stage
from rules.azgaar.marches import distance_text
from rules.azgaar.meetings import Column


class Marches:
    """The clock's `Schedule` for regiments and armies.

    Only a plan that may stop early looks for meetings, so no forecast can betray a hidden foe.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.marches: dict[str, March] = {}
        self.columns: dict[str, Column] = {}
        self.forces: dict[str, Force] = {}
        self.lookout: Lookout | None = None
        if not (marches := self._under_way()):
            return
        world = marches[0].world
        keys = [march.key for march in marches]
        self.forces = all_forces(world) if plan.may_stop else forces_named(keys)
        for march in marches:
            if (force := self.forces.get(march.key)) and not force.in_battle:
                pace = Journey(world, force, march.route, march.speed, plan.from_day).pace
                self.marches[march.key] = march
                self.columns[march.key] = Column(march.key, march.route, march.covered, pace)
        if plan.may_stop:
            self.lookout = Lookout(plan, world, self.forces, self.columns)

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.MARCHES: self._march}

    def next_day(self, after: int) -> int | None:
        return after + 1 if any(column.marching for column in self.columns.values()) else None

    def save(self, advance: Advance) -> None:
        stages = []
        for key, column in self.columns.items():
            march = self.marches[key]
            stages.append(
                Stage(advance=advance, march=march, start=march.covered, end=column.covered)
            )
            march.covered = column.covered
            if not column.marching:
                march.status = March.Status.ARRIVED
        Stage.objects.bulk_create(stages)
        March.objects.bulk_update(self.marches.values(), ["covered", "status"])
        forces_move((self.forces[key], column.place) for key, column in self.columns.items())
        if self.lookout:
            self.lookout.save(advance)

    def _under_way(self) -> list[March]:
        """Those of the plan's factions, and of the states that nobody plays."""
        factions = self.plan.books
        return list(
            March.objects.filter(
                Q(army__faction__in=factions)
                | Q(regiment__state__faction__in=factions)
                | Q(army=None, regiment__state__faction=None),
                world__campaign=self.plan.campaign,
                status=March.Status.MARCHING,
            ).prefetch_related("world")
        )

    def _march(self, day: int) -> None:
        if not (marching := [column for column in self.columns.values() if column.marching]):
            return
        if self.lookout:
            self.lookout.march(day)
        else:
            for column in marching:
                column.march()
        for column in marching:
            if not column.marching:
                self._arrive(day, self.forces[column.key], self.marches[column.key])

    def _arrive(self, day: int, force: Force, march: March) -> None:
        audiences = ChronicleEntry.Audience
        name = force.name if force.faction else force.title
        self.plan.happenings.append(
            Happening(
                day=day,
                faction=force.faction,
                audience=audiences.FACTION if force.faction else audiences.GM,
                tone=Tone.GOOD,
                label="Arrival",
                foretold=f"{name} reaches {march.destination}.",
                detail=f"The march is {distance_text(march.route.length, march.world.scale)} long.",
                told=f"{name} reached {march.destination}.",
            )
        )
