"""Standing up, piloting rolls and falls, when the table calls for them."""

from typing import ClassVar, Self

from rules.battletech.battle import combat
from rules.battletech.battle.miniatures.base import UnitTableOrder, number
from rules.battletech.battle.miniatures.events import StanceNoted
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Unit
from rules.battletech.battle.wording import odds
from rules.battletech.tables import STANDING_MP
from rules.engine.play import Forecast, IllegalOrder
from rules.questions import Kind, Question
from rules.words import counted
from rules.working import Term, spell_out, total

DEEPEST, HIGHEST_FALL, MOST_MODIFIER = 3, 20, 10


def _roll(title: str, terms: tuple[Term, ...]) -> Forecast:
    needed = total(terms)
    return Forecast(title, f"Needs {needed} ({odds(needed)}), or it falls.", spell_out(terms))


class StandOnTable(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Stand up"
    HELP: ClassVar[str] = f"One try, for {STANDING_MP} MP."

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        if state.phase is not Phase.MOVEMENT or unit.acted or not combat.can_stand(unit):
            return f"{unit.name} cannot try to stand now."
        tries = unit.tries_to_stand
        spent = tries and STANDING_MP * (tries + 1) > combat.run_mp(unit)
        return f"{unit.name} has no MP left for another try." if spent else ""

    def forecast(self, state: State) -> Forecast:
        return _roll(self.LABEL, combat.piloting_terms(state.unit[self.unit]))

    def carry_out(self, referee: Referee) -> None:
        unit = referee.state.unit[self.unit]
        combat.stand_up(referee, unit, unit.facing)


class PilotOnTable(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Piloting roll"
    HELP: ClassVar[str] = "For rubble or water. Muster makes the rolls that damage calls for."

    modifier: int = 0

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        return f"{unit.name} cannot fall." if unit.prone or unit.sheet.vehicle else ""

    @property
    def _cause(self) -> Term:
        return Term(self.modifier, "the ground")

    def questions(self, state: State) -> tuple[Question, ...]:
        help = "Rubble is 0. Water is -1 at depth 1, 0 at depth 2 and 1 beyond."
        return (number("modifier", "Modifier", self.modifier, -MOST_MODIFIER, MOST_MODIFIER, help),)

    def forecast(self, state: State) -> Forecast:
        return _roll(self.LABEL, combat.piloting_terms(state.unit[self.unit], self._cause))

    def carry_out(self, referee: Referee) -> None:
        combat.piloting_roll(referee, referee.state.unit[self.unit], self._cause)


class FallOnTable(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Fall"
    HELP: ClassVar[str] = "It falls with no roll, as when it is shoved off a height."

    levels: int = 0

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        return f"{unit.name} cannot fall." if unit.sheet.vehicle else ""

    def questions(self, state: State) -> tuple[Question, ...]:
        return (number("levels", "Levels fallen", self.levels, 0, HIGHEST_FALL),)

    def forecast(self, state: State) -> Forecast:
        text = "Muster rolls its facing, its damage and its pilot's injury."
        return Forecast(f"Fall {counted(self.levels, 'level')}", text)

    def carry_out(self, referee: Referee) -> None:
        combat.fall(referee, referee.state.unit[self.unit], self.levels)


class NoteStance(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Stance"
    HELP: ClassVar[str] = "It drops prone, or enters or leaves water."

    prone: bool = False
    wading: int = 0

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        return f"{unit.name} neither lies down nor wades." if unit.sheet.vehicle else ""

    @classmethod
    def likeliest(cls, state: State, unit: Unit) -> Self:
        return cls(unit.id, unit.prone, unit.wading)

    def questions(self, state: State) -> tuple[Question, ...]:
        depth = number("wading", "Depth of water", self.wading, 0, DEEPEST)
        prone = Question("prone", "It drops prone", Kind.FLAG, default=self.prone)
        return (depth,) if state.unit[self.unit].prone else (depth, prone)

    def forecast(self, state: State) -> Forecast:
        return Forecast(self.LABEL, "Water cools a 'Mech, and softens its falls.")

    def carry_out(self, referee: Referee) -> None:
        unit = referee.state.unit[self.unit]
        if unit.prone and not self.prone:
            raise IllegalOrder(f"{unit.name} must roll to stand up.")
        referee.record(StanceNoted(unit.id, self.prone, self.wading))
