"""A1 to A4 in words: what an enemy does this turn. Only the table knows who is nearest."""

from rules.battletech.battle import combat, scenarios
from rules.battletech.battle.enemy import tables
from rules.battletech.battle.enemy.events import FireRolled, TargetRolled
from rules.battletech.battle.enemy.moves import will_stand
from rules.battletech.battle.enemy.rolls import roll_fire, roll_move, roll_target
from rules.battletech.battle.enemy.tables import Manoeuvre, Pick
from rules.battletech.battle.miniatures.events import Prompted
from rules.battletech.battle.miniatures.targets import targets_of
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State
from rules.battletech.battle.tabletop import Advice, Instruction
from rules.battletech.battle.unit import Mode, Movement, Unit
from rules.working import total

TARGET, MOVE, FIRE = "Target", "Move", "Fire"


def instruct(referee: Referee, unit: Unit) -> Instruction:
    if not combat.can_act(unit):
        why = "It is shut down." if unit.shut_down else "Its pilot is unconscious."
        return Instruction(unit.id, (Advice(MOVE, f"{why} It does nothing."),))
    pick = roll_target(referee, unit).pick
    target = Advice(TARGET, _whom(referee.state, unit, pick), _last_die(referee))
    move, movement, charges = _move(referee, unit)
    result = roll_fire(referee, unit)
    limit = "every weapon" if result.cap is None else f"up to {result.cap} heat"
    held = " None if it rams." * charges
    fire = Advice(FIRE, f"{result.name}, {limit}.{held}", _last_die(referee))
    advice = (target, move, fire)
    return Instruction(unit.id, advice, movement, pick is Pick.EASIEST, charges, result.cap)


def _last_die(referee: Referee) -> tuple[int, ...]:
    event = referee.events[-1]
    return (event.face,) if isinstance(event, TargetRolled | FireRolled) else ()


def _whom(state: State, unit: Unit, pick: Pick) -> str:
    """A2."""
    named = dict(targets_of(state, unit).values())
    if pick is Pick.SAME and unit.target in named:
        return f"{named[unit.target]}, as last turn."
    words = {
        Pick.EASIEST: "Whoever is easiest to hit, for movement and woods.",
        Pick.SAME: "The nearest.",
        Pick.LAST_MOVED: "Whoever moved last, or else the nearest.",
    }[pick]
    if pick is Pick.LAST_MOVED:
        return words
    if any(target.unit is None for target in named):
        return f"{words} The base counts."
    if state.mission.scenario is Scenario.EXTRACTION and state.mission.carrier is None:
        return f"{words} The cache counts: next to it, stay and pick it up."
    return words


def _move(referee: Referee, unit: Unit) -> tuple[Advice, Movement, bool]:
    """A3's overrides, and then the movement table. The flag is for a charge."""
    state = referee.state
    if unit.prone and not will_stand(unit):
        return _overridden(referee, unit, "stay down, and turn to the target"), Movement(), False
    rising = f"Stand up first, on {total(combat.piloting_terms(unit))}+. " * unit.prone
    if edge := scenarios.goal_edge(state, unit):
        why = ", as it is crippled" * scenarios.is_withdrawing(state, unit)
        advice = _overridden(referee, unit, f"make for the {edge} edge and leave{why}")
        return Advice(MOVE, rising + advice.text), Movement(Mode.RUN, combat.run_mp(unit)), False
    result = roll_move(referee, unit)
    if result.manoeuvre is Manoeuvre.STAY:
        return Advice(MOVE, rising + result.instruction, unit.move_dice), Movement(), False
    movement, pace = _pace(unit, result)
    advice = Advice(MOVE, f"{rising}{pace}. {result.instruction}", unit.move_dice)
    return advice, movement, result.manoeuvre is Manoeuvre.CHARGE


def _pace(unit: Unit, result: tables.MoveResult) -> tuple[Movement, str]:
    if result.running:
        return Movement(Mode.RUN, combat.run_mp(unit)), f"Run, {combat.run_mp(unit)} MP"
    walk, jump = combat.walk_mp(unit), combat.jump_mp(unit)
    leap = f", or jump {jump} if that does better" * bool(jump and not unit.prone)
    return Movement(Mode.WALK, walk), f"Walk, {walk} MP{leap}"


def _overridden(referee: Referee, unit: Unit, what: str) -> Advice:
    referee.record(Prompted(unit.id, f"rolled no move, and had to {what}"))
    return Advice(MOVE, f"{what.capitalize()}.")
