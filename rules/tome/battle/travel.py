"""The events of following a route, with the working of its cost."""

from collections.abc import Sequence

from rules.tome.battle.events.units import Banked, Moved
from rules.tome.battle.movement import Route, banked_for
from rules.tome.battle.occupancy import friends_in, gap_to, holds_enemy
from rules.tome.battle.orders import CHARGES, Deed
from rules.tome.battle.state import State, Unit
from rules.working import Term


def travel(state: State, unit: Unit, tactic: Deed | None, route: Route) -> list[Moved | Banked]:
    """A unit that flees has no tactic."""
    squares = state.ground.grid.squares
    # Section 4: any movement keeps the approach going, but only an advance delays a stalemate.
    closest, eventful = None, tactic is not None
    if tactic and state.turn:
        gap = gap_to(state, state.opponents(unit.side))
        before = gap(unit.cell)
        after = gap(route.end) if route.entered else before
        aim = gap(route.toward) if route.owed else after
        record = before if unit.closest is None else min(before, unit.closest)
        closest, eventful = min(record, after), min(after, aim) < record
    events: list[Moved | Banked] = []
    if route.entered:
        points = [Term(unit.stats.move, "Move")]
        if tactic in CHARGES:
            points.append(Term(1, "Charge"))
        if banked := banked_for(unit, unit.cell, route.entered[0]):
            points.append(Term(banked, "paid before"))
        events.append(
            Moved(
                unit=unit.id,
                tactic=tactic,
                origin=squares[unit.cell],
                path=tuple(map(squares.__getitem__, route.entered)),
                points=tuple(points),
                cost=_cost_terms(state, unit, unit.cell, route.entered),
                closest=closest,
                eventful=eventful,
            )
        )
    if route.owed:
        cost = _cost_terms(state, unit, route.end, [route.toward])
        toward = squares[route.toward]
        events.append(
            Banked(unit=unit.id, toward=toward, paid=route.paid, cost=cost, eventful=eventful)
        )
    return events


def _cost_terms(state: State, unit: Unit, origin: int, cells: Sequence[int]) -> tuple[Term, ...]:
    extras: dict[str, int] = {}
    cell = origin
    for to in cells:
        terms = state.ground.step_terms(cell, to)
        if friends_in(state, unit, cell):
            terms.append(Term(1, "leaving a friend"))
        if state.occupants[to]:
            if friends_in(state, unit, to):
                terms.append(Term(1, "joining a friend"))
            if holds_enemy(state, unit.side, to):
                terms.append(Term(1, "Rush"))
        for term in terms:
            extras[term.reason] = extras.get(term.reason, 0) + term.amount
        cell = to
    steps = Term(len(cells), "square" if len(cells) == 1 else "squares")
    return (steps, *map(Term, extras.values(), extras)) if extras else (steps,)
