"""The part of marches in undoing an advance."""

from collections.abc import Iterator
from functools import cached_property

from campaign.clock.undoing import Objection
from campaign.models import Advance
from military.marches.forces import Force, forces_move, forces_named
from military.models.marches import March, Meeting, Stage
from rules.azgaar.meetings import within
from rules.words import counted
from units.names import abridged


class MarchUndoer:
    def __init__(self, advance: Advance) -> None:
        self.advance = advance
        self.later = March.objects.filter(
            world__campaign=advance.campaign, day__gt=advance.from_day
        )

    @cached_property
    def marched(self) -> list[tuple[Force, Stage]]:
        """Those that are still on the map."""
        stages = list(self.advance.stages.select_related("march").order_by("march"))
        forces = forces_named(stage.march.key for stage in stages)
        return [(forces[each.march.key], each) for each in stages if each.march.key in forces]

    @cached_property
    def returning(self) -> list[tuple[Force, Stage]]:
        """Those that the GM has not put somewhere else since."""
        return [
            (force, stage)
            for force, stage in self.marched
            if within(0, force.place, stage.march.route.at(stage.end))
        ]

    def objections(self) -> Iterator[Objection]:
        ordered = {march.key for march in self.later.filter(status=March.Status.MARCHING)}
        for force, _ in self.returning:
            url = force.map_url(self.advance.campaign_id)
            if force.in_battle:
                yield Objection(f"{force} has marched into a battle.", "Call the battle off.", url)
            elif force.key in ordered:
                what = f"{force} has new orders, which start where this advance left it."
                yield Objection(what, "Halt its march.", url)

    def effects(self) -> Iterator[str]:
        back = {force.key: force.name for force, _ in self.returning}
        if back:
            yield f"Back on the march, from where they stood: {abridged(list(back.values()))}."
        if moved := [force.name for force, _ in self.marched if force.key not in back]:
            yield f"Left where you have since put them: {abridged(moved)}."
        if count := self.later.filter(status=March.Status.MARCHING).count():
            yield f"The map keeps {counted(count, 'later march', 'later marches')}."
        if count := self.advance.meetings.count():
            yield f"The map loses the advance's {counted(count, 'meeting')}."

    def undo(self) -> None:
        for _, stage in self.returning:
            stage.march.covered, stage.march.status = stage.start, March.Status.MARCHING
        marches = [stage.march for _, stage in self.returning]
        March.objects.bulk_update(marches, ["covered", "status"])
        forces_move((force, stage.march.route.at(stage.start)) for force, stage in self.returning)
        day = self.advance.from_day
        self.later.update(day=day)
        self.advance.stages.all().delete()
        self.advance.meetings.all().delete()
        parted = Meeting.objects.filter(world__campaign=self.advance.campaign, parted_day__gt=day)
        parted.update(parted_day=None)
