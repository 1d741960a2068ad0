"""The GM changes, moves, removes or brings back a unit."""

from msgspec.structs import replace

from rules.engine.changes import changes_between, chosen
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, refuse
from rules.engine.rulings import MoveUnit
from rules.tome.battle import orders
from rules.tome.battle.combat import stance_at
from rules.tome.battle.deployment import why_not_placed
from rules.tome.battle.events import rulings as facts
from rules.tome.battle.lookup import find_cell, find_unit_on_board
from rules.tome.battle.occupancy import why_no_room
from rules.tome.battle.referee import Referee
from rules.tome.battle.rulings.arrivals import first_free, places_near
from rules.tome.battle.soundness import why_absurd
from rules.tome.battle.state import ACTIVE, NOWHERE, Army, Phase, Stance, State, Status, Unit
from rules.tome.stats import Ranged, Stats
from rules.working import Term, spell_out, total

_FALLEN = (Status.BROKEN, Status.DESTROYED)
_GONE = (*_FALLEN, Status.FLED, Status.WITHDRAWN)


def change(referee: Referee, order: orders.ChangeUnit) -> None:
    state = referee.state
    unit = find_unit_on_board(state, order.unit)
    new = _changed(state, unit, order)
    referee.record(
        facts.UnitChanged(
            unit=unit.id,
            changes=changes_between(_values(unit), _values(new)),
            name=new.name,
            stats=new.stats,
            hp=new.hp,
            status=new.status,
            stance=new.stance,
            acted=new.acted,
        )
    )
    hero = state.hero_with(unit)
    if hero and (unit.status is not ACTIVE or hero.level < unit.stats.leader_cr):
        referee.release_hero(unit)
    if unit.hp:
        referee.test_victory()
    else:
        referee.settle([unit])


def _changed(state: State, unit: Unit, order: orders.ChangeUnit) -> Unit:
    """A copy of the unit as the GM wants it, or `IllegalOrder`."""
    stats = _stats(unit.stats, order)
    new = replace(
        unit,
        name=chosen(order.name, unit.name).strip(),
        stats=stats,
        hp=chosen(order.hp, min(unit.hp, stats.hp)),
        acted=chosen(order.acted, unit.acted),
    )
    refuse(why_absurd(new))
    if not 0 <= new.hp <= stats.hp:
        raise IllegalOrder(f"HP must be from 0 to {stats.hp}. For more, raise its full HP too.")
    if order.acted is not None and state.phase is Phase.DEPLOYMENT:
        raise IllegalOrder("The battle has not begun.")
    if order.controlled is not None:
        new.status = ACTIVE if order.controlled else Status.UNCONTROLLED
    if order.stance and new.status is not ACTIVE:
        raise IllegalOrder("An Uncontrolled unit holds no stance.")
    holds = chosen(order.stance, unit.stance is not None) and new.status is ACTIVE
    new.stance = Stance(stance_at(state, unit.cell)) if holds else None
    return new


def _stats(stats: Stats, order: orders.ChangeUnit) -> Stats:
    if order.fearless and order.morale is not None:
        raise IllegalOrder("Give the unit a Morale, or take it away, but not both.")
    return replace(
        stats,
        hp=chosen(order.full_hp, stats.hp),
        damage=chosen(order.damage, stats.damage),
        move=chosen(order.move, stats.move),
        morale=None if order.fearless else chosen(order.morale, stats.morale),
        dr=chosen(order.dr, stats.dr),
        ranged=stats.ranged if order.ranged is None else _ranged(stats.ranged, order.ranged),
        leader_cr=chosen(order.leader_cr, stats.leader_cr),
    )


def _ranged(ranged: Ranged | None, damage: int) -> Ranged | None:
    """A unit that had no weapon gets one that needs no Set, and loses 1 damage a square."""
    if not damage:
        return None
    return replace(ranged, damage=damage) if ranged else Ranged(damage, 1, damage, False)


def _values(unit: Unit) -> dict[str, object]:
    stats = unit.stats
    return {
        "name": f"“{unit.name}”",
        "HP": unit.hp,
        "full HP": stats.hp,
        "Damage": stats.damage,
        "Move": stats.move,
        "Morale": stats.morale,
        "DR": stats.dr,
        "ranged damage": stats.ranged.damage if stats.ranged else None,
        "Leader CR": stats.leader_cr,
        "stance": unit.stance.capitalize() if unit.stance else None,
        "has acted": "yes" if unit.acted else "no",
        "under control": "yes" if unit.status is ACTIVE else "no",
    }


def move(referee: Referee, order: MoveUnit) -> None:
    state = referee.state
    unit, cell = find_unit_on_board(state, order.unit), find_cell(state, order.square)
    if cell == unit.cell:
        raise IllegalOrder(f"That is where {unit.name} stands already.")
    if state.phase is Phase.DEPLOYMENT:
        refuse(why_not_placed(state, unit, cell))
    refuse(why_no_room(state, unit, cell, rushing=True))
    enemies = tuple(other.id for other in state.occupants[cell] if other.side != unit.side)
    referee.record(facts.UnitShifted(unit.id, state.board.square(unit.cell), order.square, enemies))


def remove(referee: Referee, order: orders.RemoveUnit) -> None:
    state = referee.state
    unit = find_unit_on_board(state, order.unit)
    if order.status not in _GONE:
        raise IllegalOrder("A unit that leaves is Broken, Destroyed, fled or withdrawn.")
    referee.release_hero(unit)
    referee.record(
        facts.UnitRemoved(
            unit=unit.id,
            square=state.board.square(unit.cell),
            status=order.status,
            before=unit.hp,
            hp=0 if order.status in _FALLEN else unit.hp,
        )
    )
    if order.costs_morale:
        loss = Term(-state.house_rules.morale_worth(unit.stats.morale), f"for {unit.name}")
        referee.shake(state.army[unit.army], [loss])
    referee.test_victory()


def restore(referee: Referee, order: orders.RestoreUnit) -> None:
    state = referee.state
    unit = find_unit(state, order.unit)
    if unit.cell != NOWHERE:
        raise IllegalOrder(f"{unit.name} never left the field.")
    army, before = state.army[unit.army], max(0, unit.hp)
    hp = chosen(order.hp, before or unit.stats.hp)
    if not 0 < hp <= unit.stats.hp:
        raise IllegalOrder(f"{unit.name} can return with 1 to {unit.stats.hp} HP.")
    cell = first_free(state, unit, places_near(state, army, order.near), shy=order.near is None)
    referee.record(
        facts.UnitRestored(
            unit=unit.id, square=state.board.square(cell), was=unit.status, before=before, hp=hp
        )
    )
    if order.restores_morale:
        _regain(referee, army, unit)


def _regain(referee: Referee, army: Army, unit: Unit) -> None:
    """Give back what the unit's loss cost, but never more than the army has lost."""
    if army.routed or army.morale is None or army.full_morale is None:
        return
    worth = referee.state.house_rules.morale_worth(unit.stats.morale)
    if gain := min(worth, army.full_morale - army.morale):
        terms = Term(army.morale, "Army Morale"), Term(gain, f"for {unit.name}")
        referee.record(
            facts.MoraleRose(
                army=army.id,
                before=army.morale,
                morale=total(terms),
                full_morale=army.full_morale,
                working=f"{spell_out(terms)} = {total(terms)}",
                full_working=army.morale_working,
            )
        )
