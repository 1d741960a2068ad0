from collections.abc import Iterator

from campaign.clock.undoing import Objection
from campaign.models import Advance
from military.models import ScoutReport


class ScoutingUndoer:
    def __init__(self, advance: Advance) -> None:
        self.day = advance.from_day
        self.later = ScoutReport.objects.filter(
            faction__campaign=advance.campaign, day__gt=self.day
        )

    def objections(self) -> Iterator[Objection]:
        for report in self.later.filter(withdrawn=False).select_related("faction"):
            what = f"{report.faction} has a later scout report on {report}."
            yield Objection(what, "Withdraw the report.", report.get_absolute_url())

    def effects(self) -> list[str]:
        return []

    def undo(self) -> None:
        self.later.update(day=self.day)
