"""A move's path, cost, heat, risks and modifiers."""

from itertools import groupby, pairwise

from rules.battletech.battle import combat, movement, orders, sighting, withdrawal
from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Movement, Status, Unit
from rules.battletech.battle.wording import modifiers, movement_dice, odds
from rules.battletech.ground import Move, Step, sight
from rules.battletech.tables import STANDING_MP
from rules.engine.play import Forecast, refuse
from rules.hexes import FACINGS
from rules.words import listed
from rules.working import Term, spell_out, total

_STEPS = {
    Step.AHEAD: "ahead",
    Step.BACK: "in reverse",
    Step.LEFT: "turning left",
    Step.RIGHT: "turning right",
    Step.JUMP: "jumping",
    Step.LEAVE: "leaving",
}


def stop(state: State, unit: Unit) -> Forecast:
    refuse(withdrawal.why_not_end(state, unit, unit.cell))
    if state.go:
        return Forecast("Stop here", modifiers(unit.movement))
    return Forecast("Stand still", f"No heat. {modifiers(Movement())}")


def move(state: State, unit: Unit, order: orders.Move) -> Forecast:
    route = movement.route(state, unit, order)
    refuse(withdrawal.why_not_end(state, unit, route.cell))
    made, mp = Movement(route.mode, route.hexes), movement.allowance(unit, route.mode)
    place = hex_name(state, route.cell)
    title = f"Stay in {place}" if route.cell == unit.cell else f"{route.mode.title()} to {place}"
    title += f", facing {FACINGS[route.facing]}" + ", and drop prone" * order.drop
    heat = "" if unit.sheet.vehicle else f", for {combat.movement_heat(made)} heat"
    text = f"{route.mp} of {mp} MP{heat}. {modifiers(made)} {_outlook(state, unit, route.cell)}"
    dice = f" {movement_dice(made)}" if state.house_rules.movement_dice else ""
    return Forecast(title, text, costs(route, drop=order.drop) + dice, risks(state, unit, route))


def leave(state: State, unit: Unit, order: orders.Leave) -> Forecast:
    route, status = movement.way_out(state, unit, order)
    why = "Its mission asks for this" if status is Status.ESCAPED else "It counts as withdrawn"
    title, text = f"Leave at {hex_name(state, route.cell)}", f"{why}, and it cannot return."
    return Forecast(title, text, costs(route), risks(state, unit, route))


def stand_up(unit: Unit, order: orders.StandUp) -> Forecast:
    mode, terms = movement.standing_mode(unit, order), combat.piloting_terms(unit)
    left = max(0, movement.allowance(unit, mode) - STANDING_MP)
    text = f"Needs {total(terms)}+ ({odds(total(terms))}), and leaves {left} MP to {mode} with."
    title = f"Stand up, facing {FACINGS[order.facing]}"
    return Forecast(title, text, spell_out(terms), "A failure is another fall.")


def _outlook(state: State, unit: Unit, cell: int) -> str:
    tall = sighting.height(unit)
    views = [
        (sight(state.ground, enemy.cell, cell, sighting.height(enemy), tall), enemy)
        for enemy in state.opponents(unit.side)
    ]
    if not (clear := [(seen, enemy) for seen, enemy in views if not seen.blocked]):
        return "No enemy can see that hex now."
    seen, enemy = min(clear, key=lambda view: view[0].range)
    cover = f", with +{seen.modifier} for cover" if seen.modifier else ""
    return f"{enemy.mark} sees it at range {seen.range}{cover}."


def costs(route: Move, *, drop: bool = False) -> str:
    """Such as "2 ahead + 1 turning left = 3 MP."."""
    spent = [step.mp for step in route.steps]
    spent[-1] -= drop
    terms = [Term(spent[0], "standing up")] if spent[0] else []
    steps = zip(route.steps[1:], pairwise(spent), strict=True)
    for kind, run in groupby(steps, key=lambda each: each[0].step):
        terms.append(Term(sum(after - before for _, (before, after) in run), _STEPS[kind]))
    terms += [Term(1, "dropping prone")] * drop
    return f"{spell_out(terms)} = {total(terms)} MP." if terms else ""


def risks(state: State, unit: Unit, route: Move) -> str:
    causes = [Term(r.modifier, f"{r.cause} at {hex_name(state, r.cell)}") for r in route.psrs]
    if not (unit.prone or unit.sheet.vehicle):
        causes += combat.checks_after(unit, route.mode)
    numbers = [(cause.reason, total(combat.piloting_terms(unit, cause))) for cause in causes]
    rolls = [f"{reason} ({number}+, {odds(number)})" for reason, number in numbers]
    return f"A piloting roll for {listed(rolls)}." if rolls else ""
