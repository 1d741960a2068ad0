"""The orders that carry a turn along: its opening rolls, its moves and the end of a phase."""

from typing import ClassVar, Self

from rules.battletech.battle import combat, phases
from rules.battletech.battle.events.course import Acted, TurnBegan
from rules.battletech.battle.events.deeds import HeldFire
from rules.battletech.battle.miniatures.base import TableOrder
from rules.battletech.battle.miniatures.events import BaseBuilt, Instructed, MoveNoted
from rules.battletech.battle.miniatures.instructions import instruct
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios.sites import BASE_CF
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import Mode, Movement, Unit
from rules.battletech.tables import MOVED, STANDING_MP
from rules.engine.play import Forecast
from rules.questions import Answers, Choice, Kind, Question


def waiting(state: State) -> list[Unit]:
    """The units that have yet to act in this phase, the side whose go it is first."""
    return [*state.waiting(state.acting), *state.waiting(state.other_side(state.acting))]


class OpenTurn(TableOrder, frozen=True):
    """The initiative, and every enemy's three rolls."""

    def why_not(self, state: State) -> str:
        unbegun = state.phase in (Phase.DEPLOYMENT, Phase.INITIATIVE)
        return "" if unbegun else "This turn has already begun."

    def forecast(self, state: State) -> Forecast:
        return Forecast("Roll the turn")

    def carry_out(self, referee: Referee) -> None:
        state = referee.state
        if state.phase is Phase.DEPLOYMENT:
            referee.record(TurnBegan(1))
        if state.mission.scenario is Scenario.BASE_RAID and not state.mission.base:
            referee.record(BaseBuilt(tuple(BASE_CF)))
        phases.roll_initiative(referee)
        enemies = (u for u in state.units if u.status is ACTIVE and state.army[u.army].by_tables)
        referee.record(Instructed(tuple(instruct(referee, unit) for unit in enemies)))


def moves_open_to(unit: Unit) -> dict[str, Movement]:
    """By key. One that is prone now may have fallen at the end of any of them."""
    if not combat.can_act(unit):
        return {_key(Movement()): Movement()}
    spent, walk, run = STANDING_MP * unit.tries_to_stand, combat.walk_mp(unit), combat.run_mp(unit)
    moves = [] if spent else [Movement()]
    moves += [Movement(Mode.WALK, hexes) for hexes in range(walk - spent + 1) if walk]
    moves += [Movement(Mode.RUN, hexes) for hexes in range(max(0, run - spent) + 1) if run or spent]
    if not spent:
        moves += [Movement(Mode.JUMP, hexes + 1) for hexes in range(combat.jump_mp(unit))]
    return {_key(move): move for move in moves}


def _key(movement: Movement) -> str:
    return f"{movement.mode}-{movement.hexes}"


def _label(movement: Movement) -> str:
    if movement.mode is Mode.STAND:
        return "Stood still"
    modifier = combat.target_movement(movement).amount
    return f"{MOVED[movement.mode].title()} {movement.hexes} (+{modifier})"


def _likeliest_move(state: State, unit: Unit) -> str:
    """As it was told, or as it did last turn, or as near to that as it can."""
    told, moves = state.tabletop.instruction_for(unit.id), moves_open_to(unit)
    wish = unit.movement if state.turn > 1 else Movement(Mode.WALK, combat.walk_mp(unit))
    wish = Movement() if unit.prone else told.movement if told else wish
    return min(
        moves, key=lambda key: (moves[key].mode != wish.mode, abs(moves[key].hexes - wish.hexes))
    )


class NoteMoves(TableOrder, frozen=True):
    """B26's two dice for every unit at once: its mode and its hexes."""

    FORM: ClassVar[str] = "How each moved, in hexes (and to hit it)"

    moves: tuple[tuple[int, str], ...]

    @classmethod
    def likeliest(cls, state: State) -> Self:
        return cls(tuple((unit.id, _likeliest_move(state, unit)) for unit in _movers(state)))

    def why_not(self, state: State) -> str:
        if state.phase is not Phase.MOVEMENT or state.acting is None:
            return "Moves are noted in the movement phase."
        whole = [unit for unit, _ in self.moves] == [unit.id for unit in _movers(state)]
        return "" if whole else "Note one move for each unit that can move."

    def questions(self, state: State) -> tuple[Question, ...]:
        return tuple(_how_moved(state.unit[unit], key) for unit, key in self.moves)

    def answered(self, answers: Answers) -> Self:
        moves = ((unit, str(answers.get(f"move-{unit}", key))) for unit, key in self.moves)
        return type(self)(tuple(moves))

    def forecast(self, state: State) -> Forecast:
        first = [army.name for army in state.armies if army.side == state.first]
        text = "lost the initiative, so it moves first. Take turns, a unit each."
        return Forecast("Move the miniatures", f"{' and '.join(first)} {text}")

    def carry_out(self, referee: Referee) -> None:
        for mover, key in self.moves:
            unit = referee.state.unit[mover]
            referee.record(MoveNoted(mover, moves_open_to(unit)[key]))
            for check in combat.checks_after(unit, unit.movement.mode):
                combat.piloting_roll(referee, unit, check)
            referee.record(Acted(mover))


def _movers(state: State) -> list[Unit]:
    return sorted(waiting(state), key=lambda unit: (not state.army[unit.army].by_tables, unit.id))


def _how_moved(unit: Unit, key: str) -> Question:
    choices = tuple(Choice(each, _label(move)) for each, move in moves_open_to(unit).items())
    return Question(f"move-{unit.id}", unit.name, Kind.ONE_OF, default=key, choices=choices)


class CloseAttacks(TableOrder, frozen=True):
    """Whoever has declared no attack in this phase makes none."""

    def why_not(self, state: State) -> str:
        declaring = state.phase in (Phase.WEAPONS, Phase.PHYSICAL) and state.acting is not None
        return "" if declaring else "Nobody is waiting to attack."

    def forecast(self, state: State) -> Forecast:
        return Forecast("No more attacks")

    def carry_out(self, referee: Referee) -> None:
        for unit in waiting(referee.state):
            if referee.state.phase is Phase.WEAPONS and not unit.fired:
                referee.record(HeldFire(unit.id))
            referee.record(Acted(unit.id))
