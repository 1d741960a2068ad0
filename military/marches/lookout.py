"""Watching a plan's marches for hostile forces that meet."""

from collections.abc import Mapping

from campaign.clock.plan import Happening, Plan, Tone
from campaign.models import Advance, ChronicleEntry
from military.marches.forces import Force
from military.marches.hostility import allegiances, reach_of
from military.models import World
from military.models.marches import Meeting
from rules.azgaar.marches import Route
from rules.azgaar.meetings import Column, Pair, Theatre, within


class Lookout:
    def __init__(
        self, plan: Plan, world: World, forces: Mapping[str, Force], marching: Mapping[str, Column]
    ) -> None:
        self.plan, self.world, self.forces = plan, world, forces
        self.columns = {
            key: marching.get(key) or Column(key, Route([force.place]))
            for key, force in forces.items()
        }
        fit = [key for key, force in forces.items() if force.can_fight]
        side_of = allegiances(world)
        self.theatre = Theatre(
            [self.columns[key] for key in fit], lambda key: side_of(forces[key]), reach_of(world)
        )
        self.harmless = [marching[key] for key in marching.keys() - fit]
        unfought = world.meetings.filter(parted_day=None).exclude(outcome=Meeting.Outcome.FOUGHT)
        self.passing = list(unfought)
        self.met: list[Meeting] = []

    def march(self, day: int) -> None:
        for column in self.harmless:
            column.march()
        for one, other in self.theatre.march(self._still_passing(day)):
            self._meet(day, self.forces[one.key], self.forces[other.key])

    def save(self, advance: Advance) -> None:
        Meeting.objects.bulk_update(self.passing, ["parted_day"])
        for meeting in self.met:
            meeting.advance = advance
        Meeting.objects.bulk_create(self.met)

    def _still_passing(self, day: int) -> set[Pair]:
        pairs = set()
        for meeting in self.passing:
            if meeting.parted_day is None:
                one, other = self.columns.get(meeting.key), self.columns.get(meeting.foe_key)
                if one and other and within(self.theatre.reach, one.place, other.place):
                    pairs.add(frozenset([one.key, other.key]))
                else:
                    meeting.parted_day = day
        return pairs

    def _meet(self, day: int, force: Force, foe: Force) -> None:
        self.met.append(
            Meeting(
                world=self.world,
                day=day,
                regiment=force.regiment,
                army=force.army,
                foe_regiment=foe.regiment,
                foe_army=foe.army,
            )
        )
        self.plan.stop(
            Happening(
                day=day,
                faction=None,
                audience=ChronicleEntry.Audience.GM,
                tone=Tone.WARN,
                label="Meeting",
                foretold=f"{force.title} meets {foe.title}.",
                told=f"{force.title} met {foe.title}.",
            )
        )
