"""What befalls a unit."""

from rules.swrpg.battle.events.course import end_bonuses_of
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.state import NOWHERE, State, Status
from rules.working import Term


class Hurt(Fact, frozen=True):
    unit: int
    by: int | None
    terms: tuple[Term, ...]
    before: int  # Its Losses.
    after: int
    threshold: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].losses = self.after


class MoraleChanged(Fact, frozen=True):
    unit: int
    terms: tuple[Term, ...]  # Of the damage, or of the gain.
    before: int
    after: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].morale = self.after


class Stripped(Fact, frozen=True):
    unit: int
    talents: tuple[str, ...]  # The names of those whose bonuses it loses.
    kept: tuple[Bonus, ...]

    def apply(self, state: State) -> None:
        state.unit[self.unit].bonuses = self.kept


class Left(Fact, frozen=True):
    """It is out of the battle: withdrawn, broken or destroyed."""

    unit: int
    status: Status

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        state.put(unit, NOWHERE)
        unit.status, unit.bonuses, unit.setbacks, unit.exposed = self.status, (), 0, 0
        end_bonuses_of(state, unit.id)


FACTS = (Hurt, MoraleChanged, Stripped, Left)
