"""The part of raisings in undoing an advance."""

from collections.abc import Iterator

from campaign.clock.undoing import Objection
from campaign.models import Advance
from military.models import Raising
from rules.words import counted


class RaisingUndoer:
    """A later raising stands, and takes the day returned to."""

    def __init__(self, advance: Advance) -> None:
        self.day = advance.from_day
        self.later = Raising.objects.filter(world__campaign=advance.campaign, day__gt=self.day)

    def objections(self) -> tuple[Objection, ...]:
        return ()

    def effects(self) -> Iterator[str]:
        if count := self.later.filter(undone=False).count():
            yield f"The earlier date goes on {counted(count, 'raising')} of armies."

    def undo(self) -> None:
        self.later.update(day=self.day)
