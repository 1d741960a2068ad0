"""A3 and A4: from a unit's state and its movement roll to one move."""

from rules.battletech.battle import combat, movement, scenarios
from rules.battletech.battle.enemy import tables
from rules.battletech.battle.enemy.events import Reasoned
from rules.battletech.battle.enemy.rolls import roll_move
from rules.battletech.battle.enemy.routes import Routes
from rules.battletech.battle.enemy.survey import distance_to, facing_to
from rules.battletech.battle.enemy.targets import candidates, is_cache, pick_target
from rules.battletech.battle.mission import Edge
from rules.battletech.battle.orders import MoveOrder, Pass, StandUp
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Mode, Target, Unit
from rules.working import total


def move_by_tables(referee: Referee, unit: Unit) -> MoveOrder | Pass:
    """After a `StandUp` that leaves it MP, call this again: it goes on without new dice."""
    state = referee.state
    if not combat.can_act(unit):
        return Pass(unit.id)
    begun = state.go is not None
    keeps = begun and unit.target in candidates(state, unit)
    target = unit.target if keeps else pick_target(referee, unit)
    routes, edge = Routes(state, unit), scenarios.goal_edge(state, unit)
    if unit.prone and not will_stand(unit):
        referee.record(Reasoned(unit.id, f"stayed down, {_why_down(unit)}"))
        return routes.order(routes.turn_to(target))
    if edge:
        if not begun:
            referee.record(Reasoned(unit.id, _why_leaving(state, unit, edge)))
        return stand(state, unit, target, running=True) if unit.prone else routes.make_for(edge)
    if target is None or (is_cache(state, target) and distance_to(state, unit, target) <= 1):
        if target and not begun:
            referee.record(Reasoned(unit.id, "stayed by the data cache, to pick it up"))
        return stand(state, unit, target) if unit.prone else Pass(unit.id)
    # A 'Mech names its mode before it tries to stand (G22), so the die comes first.
    result = (
        tables.move_of(unit.move_dice) if begun and unit.move_dice else roll_move(referee, unit)
    )
    if unit.prone:
        return stand(state, unit, target, running=result.running)
    if result.manoeuvre is tables.Manoeuvre.CHARGE and (charge := routes.charge(target)):
        return charge
    move = routes.best(result, target)
    if move is routes.stay and result.manoeuvre is not tables.Manoeuvre.STAY:
        referee.record(Reasoned(unit.id, "could reach no better place for that"))
    return routes.order(move)


def will_stand(unit: Unit) -> bool:
    return combat.can_stand(unit) and total(combat.piloting_terms(unit)) <= tables.HARDEST_STAND


def stand(state: State, unit: Unit, target: Target | None, *, running: bool = False) -> StandUp:
    mode = Mode.RUN if running else movement.standing_modes(unit)[0]
    return StandUp(unit.id, mode, facing_to(state, unit, target))


def _why_down(unit: Unit) -> str:
    if not combat.can_stand(unit):
        return "as it cannot stand"
    return f"as standing would need {total(combat.piloting_terms(unit))}"


def _why_leaving(state: State, unit: Unit, edge: Edge) -> str:
    if scenarios.is_withdrawing(state, unit):
        why = f"crippled by {combat.why_crippled(unit)}"
    else:
        why = "with the data cache" if state.mission.carrier == unit.id else "as its mission asks"
    return f"made for the {edge} edge, {why}"
