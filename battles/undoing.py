"""The battles' part in undoing an advance."""

from collections.abc import Iterator

from django.db.models import Q

from battles.models import Battle
from campaign.clock.undoing import Objection
from campaign.models import Advance
from rules.words import counted


class BattleUndoer:
    """A battle that counts stands in the way. One that does not takes the day returned to."""

    def __init__(self, advance: Advance) -> None:
        self.day = advance.from_day
        self.battles = advance.campaign.battles.defer("opening", "current")
        self.later = self.battles.filter(day__gt=self.day)

    def objections(self) -> Iterator[Objection]:
        since = self.battles.filter(Q(day__gt=self.day) | Q(settlement__day__gt=self.day))
        for battle in since.filter(practice=False).exclude(status=Battle.Status.CALLED_OFF):
            if battle.is_open:
                what = f"The battle “{battle}” has begun since."
                yield Objection(what, "Call it off.", battle.get_absolute_url())
            else:
                then = ", and then call it off" * (battle.day > self.day and not battle.on_paper)
                yield Objection(
                    f"The aftermath of “{battle}” has been applied since.",
                    f"Reverse the aftermath{then}.",
                    battle.url("battle-aftermath-reverse"),
                )

    def effects(self) -> Iterator[str]:
        if count := self.later.count():
            yield f"The earlier date goes on {counted(count, 'practice or called-off battle')}."

    def undo(self) -> None:
        self.later.update(day=self.day)
