"""R51: reserves and reinforcements come onto the map."""

from collections.abc import Sequence

from rules.board import Square
from rules.engine.ground import cells_around
from rules.engine.mustering import marked
from rules.engine.play import IllegalOrder, refuse
from rules.engine.rulings import Reinforce, Reveal
from rules.tome.battle.deployment import rear_of, why_not_placed
from rules.tome.battle.events.rulings import Arrived, MoraleRose
from rules.tome.battle.lookup import find_cell
from rules.tome.battle.occupancy import in_contact
from rules.tome.battle.opening import muster
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import NOWHERE, Army, State, Unit, clone
from rules.tome.morale import army_morale
from rules.working import Term, spell_out, total


def reveal(referee: Referee, order: Reveal) -> None:
    _arrive(referee, order.reserves(referee.state), order.near, revealed=True)


def bring_in(referee: Referee, order: Reinforce) -> None:
    state = referee.state
    units = order.mustered(state, muster)
    for unit, given in zip(units, order.units, strict=True):
        if given.square is not None:
            unit.cell = find_cell(state, given.square)
    _arrive(referee, units, order.near, revealed=False)


def _arrive(referee: Referee, units: list[Unit], near: Square | None, *, revealed: bool) -> None:
    state = referee.state
    plan, units = clone(state), marked(units, state.units)
    for unit in units:
        if unit.cell != NOWHERE:
            refuse(why_not_placed(plan, unit, unit.cell))
            plan.enlist(unit)
    groups = [(army, [u for u in units if u.army == army.id]) for army in state.armies]
    groups = [(army, group) for army, group in groups if group]
    for army, group in groups:
        places = places_near(state, army, near)
        for unit in group:
            if unit.cell == NOWHERE:
                unit.cell = first_free(plan, unit, places, shy=near is None)
                plan.enlist(unit)
    for army, group in groups:
        referee.record(Arrived(army.id, tuple(group), revealed))
        _hearten(referee, army, [unit.stats.morale for unit in group])


def places_near(state: State, army: Army, near: Square | None) -> list[int]:
    """Every cell, the nearest to this square first. With none given, it is behind the army."""
    middle = rear_of(state, army) if near is None else find_cell(state, near)
    return cells_around(state.board, middle)


def first_free(state: State, unit: Unit, places: Sequence[int], *, shy: bool) -> int:
    """An empty square if there is one. A shy unit keeps out of contact if it can."""
    for keeps_clear, shares in ((shy, False), (False, False), (False, True)):
        for cell in places:
            if state.occupants[cell] and (not shares or why_not_placed(state, unit, cell)):
                continue
            if not (keeps_clear and in_contact(state, unit.side, cell)):
                return cell
    raise IllegalOrder(f"There is no room on the map for {unit.name}.")


def _hearten(referee: Referee, army: Army, morales: Sequence[int | None]) -> None:
    if army.routed:
        return
    house_rules = referee.state.house_rules
    if army.morale is None or army.full_morale is None:
        # Its first units with Morale give the army a rating, as they would have at the start.
        rating = army_morale(morales, army.rating, house_rules)
        if rating.value is not None:
            referee.record(
                MoraleRose(
                    army=army.id,
                    before=None,
                    morale=rating.value,
                    full_morale=rating.value,
                    working=rating.working,
                    full_working=rating.working,
                )
            )
        return
    worth = sum(map(house_rules.morale_worth, morales))
    gain = Term(worth // 2, f"(half of {worth} arriving Morale)")
    if gain.amount:
        terms = (Term(army.morale, "Army Morale"), gain)
        referee.record(
            MoraleRose(
                army=army.id,
                before=army.morale,
                morale=total(terms),
                full_morale=army.full_morale + gain.amount,
                working=f"{spell_out(terms)} = {total(terms)}",
                full_working=f"{army.morale_working} + {spell_out([gain])}",
            )
        )
