from collections.abc import Iterator

from campaign.clock.undoing import Objection
from campaign.models import Advance
from military.models import Request
from rules.words import counted


class RequestUndoer:
    """A request is only words. What an approved one did raises its own objections."""

    def __init__(self, advance: Advance) -> None:
        self.day = advance.from_day
        self.requests = Request.objects.filter(faction__campaign=advance.campaign)

    def objections(self) -> list[Objection]:
        return []

    def effects(self) -> Iterator[str]:
        if count := self.requests.filter(day__gt=self.day).count():
            yield f"The inbox keeps {counted(count, 'later request')}, with the earlier date."

    def undo(self) -> None:
        self.requests.filter(day__gt=self.day).update(day=self.day)
        self.requests.filter(closed_day__gt=self.day).update(closed_day=self.day)
