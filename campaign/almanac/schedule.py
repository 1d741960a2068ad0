from collections import defaultdict
from collections.abc import Callable, Mapping

from django.db.models import Q

from campaign.clock.plan import Happening, Phase, Plan, Tone
from campaign.models import Advance, ChronicleEntry


class Events:
    """The clock's `Schedule` for the GM's own events."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.due: dict[int, list[Happening]] = defaultdict(list)
        events = plan.campaign.events.filter(day__gt=plan.from_day, day__lte=plan.to_day)
        for event in events.filter(Q(faction=None) | Q(faction__in=plan.books)):
            self.due[event.day].append(
                Happening(
                    day=event.day,
                    faction=plan.books[event.faction_id].faction if event.faction_id else None,
                    audience=ChronicleEntry.Audience(event.audience),
                    tone=Tone.INFO,
                    label="Event",
                    foretold=event.text,
                    told=event.text,
                )
            )

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        return {Phase.EVENTS: self._happen}

    def next_day(self, after: int) -> int | None:
        return min(self.due, default=None)

    def save(self, advance: Advance) -> None:
        """An event changes nothing but the chronicle."""

    def _happen(self, day: int) -> None:
        self.plan.happenings += self.due.pop(day, [])
