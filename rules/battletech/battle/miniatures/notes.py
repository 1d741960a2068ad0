"""What happened on the table without Muster's dice: a hit, a departure, the data cache."""

from typing import ClassVar, Self

from rules.battletech.battle import combat, scenarios
from rules.battletech.battle.events.course import Ended
from rules.battletech.battle.events.deeds import Departed
from rules.battletech.battle.miniatures.base import UnitTableOrder, number
from rules.battletech.battle.miniatures.targets import which_side
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios.edges import escape_edge
from rules.battletech.battle.scenarios.events import CacheDropped, CacheTaken
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import NOWHERE, Status, Unit
from rules.battletech.record_sheet import MECH_LOCATIONS, Location
from rules.battletech.tables import Side, grouped
from rules.engine.forces import side_name
from rules.engine.play import Forecast, Result
from rules.questions import Choice, Kind, Question

MOST_DAMAGE = 200
_LOCATIONS = tuple(Choice(each, each.label.capitalize()) for each in MECH_LOCATIONS)


class NoteHit(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Hit"
    HELP: ClassVar[str] = "Mark damage on its record sheet by hand."

    damage: int = 5
    side: Side = Side.FRONT
    location: Location | None = None
    grouped: bool = False

    def questions(self, state: State) -> tuple[Question, ...]:
        where = Question(
            "location",
            "Location",
            Kind.ONE_OF,
            default=self.location,
            choices=() if state.unit[self.unit].sheet.vehicle else _LOCATIONS,
            optional=True,
            blank_label="Roll for it",
        )
        return (
            number("damage", "Damage", self.damage, 1, MOST_DAMAGE),
            which_side(self.side),
            where,
            Question("grouped", "In groups of 5", Kind.FLAG, default=self.grouped),
        )

    def forecast(self, state: State) -> Forecast:
        where = f"the {self.location.label}" if self.location else "a rolled location"
        return Forecast("Mark a hit", f"{self.damage} to {where}, with any critical hits.")

    def carry_out(self, referee: Referee) -> None:
        groups = grouped(self.damage) if self.grouped else (self.damage,)
        unit = referee.state.unit[self.unit]
        combat.take_hit(referee, unit, groups, self.side, location=self.location)
        if referee.state.phase in (Phase.DEPLOYMENT, Phase.INITIATIVE):
            combat.end_phase(referee)  # No phase is under way to end with its rolls.


def _ways_out(state: State, unit: Unit) -> dict[Status, str]:
    """The likeliest first."""
    ways = {Status.WITHDRAWN: f"Left by the {scenarios.home_edge(state, unit.side)} edge"}
    if edge := escape_edge(state, unit):
        escape = {Status.ESCAPED: f"Got away by the {edge} edge"}
        ways = ways | escape if scenarios.is_withdrawing(state, unit) else escape | ways
    return ways | {Status.ABANDONED: "Abandoned", Status.DESTROYED: "Destroyed"}


class NoteDeparture(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Removal"
    HELP: ClassVar[str] = "It leaves the table, or is lost."

    status: Status = Status.WITHDRAWN

    @classmethod
    def likeliest(cls, state: State, unit: Unit) -> Self:
        return cls(unit.id, next(iter(_ways_out(state, unit))))

    def questions(self, state: State) -> tuple[Question, ...]:
        ways = tuple(Choice(*way) for way in _ways_out(state, state.unit[self.unit]).items())
        return (Question("status", "How", Kind.ONE_OF, default=self.status, choices=ways),)

    def forecast(self, state: State) -> Forecast:
        how = _ways_out(state, state.unit[self.unit])[self.status]
        return Forecast("Take it off the table", f"{how}. It does not come back.")

    def carry_out(self, referee: Referee) -> None:
        state = referee.state
        referee.record(Departed(self.unit, self.status))
        # Attacks that are declared are rolled first, and the end phase gives the verdict.
        attacking = any(unit.shots or unit.swings for unit in state.units)
        if not attacking and (result := scenarios.verdict(state, turn_over=False)):
            referee.record(Ended(result))


class NoteCache(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Cache"
    HELP: ClassVar[str] = "It picks up the data cache, or drops it."

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        mission = state.mission
        free = mission.scenario is Scenario.EXTRACTION and mission.carrier in (None, unit.id)
        return "" if free and combat.can_act(unit) else f"{unit.name} cannot pick up a data cache."

    def forecast(self, state: State) -> Forecast:
        if state.mission.carrier == self.unit:
            return Forecast("Drop the data cache", "Put its marker in this unit's hex.")
        return Forecast("Pick up the data cache", "It spent a whole turn idle beside it.")

    def carry_out(self, referee: Referee) -> None:
        held = referee.state.mission.carrier == self.unit
        referee.record(CacheDropped(self.unit, NOWHERE) if held else CacheTaken(self.unit))


class NoteResult(UnitTableOrder, frozen=True):
    """A side may concede or offer a draw through any of its units. It cannot claim a win."""

    LABEL: ClassVar[str] = "Ending"
    HELP: ClassVar[str] = "Its side concedes, or both sides call it a draw."

    draw: bool = False

    def questions(self, state: State) -> tuple[Question, ...]:
        return (Question("draw", "Both sides agree to a draw", Kind.FLAG, default=self.draw),)

    def _result(self, state: State) -> Result:
        if self.draw:
            return Result(None, "Both sides agreed to a draw.")
        side = state.unit[self.unit].side
        return Result(state.other_side(side), f"{side_name(state, side)} conceded.")

    def forecast(self, state: State) -> Forecast:
        return Forecast("End the battle", self._result(state).reason)

    def carry_out(self, referee: Referee) -> None:
        referee.record(Ended(self._result(referee.state)))
