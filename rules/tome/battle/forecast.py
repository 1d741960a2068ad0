"""What an order would do, found by playing it on a copy."""

from collections.abc import Iterator, Sequence

from rules.board import square_name
from rules.engine.play import Event, Forecast, IllegalOrder, Order, refuse
from rules.tome.battle.deployment import why_not_placed
from rules.tome.battle.events.characters import HeroShot
from rules.tome.battle.events.course import ApproachEnded, Routed
from rules.tome.battle.events.units import Banked, Harm, Hurt, Locked, Lost, Moved, TookStance
from rules.tome.battle.log import arithmetic
from rules.tome.battle.lookup import find_cell, find_unit_on_board
from rules.tome.battle.orders import FREE, Act, Place
from rules.tome.battle.play import play_go
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import Phase, State, Unit, clone
from rules.working import total


def forecast(state: State, order: Order) -> Forecast:
    if isinstance(order, Place) and state.phase is Phase.DEPLOYMENT:
        refuse(
            why_not_placed(
                state, find_unit_on_board(state, order.unit), find_cell(state, order.square)
            )
        )
        terrain = state.ground.terrain[state.board.index(order.square)]
        return Forecast(
            f"Deploy at {square_name(order.square)}", f"{terrain.name}. {terrain.effect}"
        )
    if not isinstance(order, Act):
        raise IllegalOrder("That is not an order that a unit can be given now.")
    referee = Referee(clone(state))
    play_go(referee, order)
    unit, events = state.unit[order.unit], referee.events
    blows = [event for event in events if isinstance(event, Hurt) and event.by == unit.id]
    moves = [e for e in events if isinstance(e, Moved | Banked) and e.unit == unit.id]
    if blows:
        working = arithmetic(blows[0].terms)
    else:
        working = f"Costs {arithmetic(moves[-1].cost)}" if moves else ""
    return Forecast(
        _title(state, order, blows),
        " ".join(_outcomes(state, unit, events)),
        working,
        " ".join(_warnings(unit, events)),
    )


def _title(state: State, order: Act, blows: Sequence[Hurt]) -> str:
    label = order.tactic.label
    if order.path:
        return f"{label} to {square_name(order.path[-1])}"
    if order.tactic not in FREE:
        return label
    if order.hero is not None:
        return f"{label} at {state.character[order.hero].name}"
    return f"{label} {state.unit[blows[0].unit].name}"


def _outcomes(state: State, unit: Unit, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Banked() if event.unit == unit.id:
                yield f"Pays {event.paid} of {total(event.cost)}, and does not get there yet."
            case TookStance():
                cover = f" and DR {event.cover}" if event.cover else ""
                yield f"Gains +1 melee damage{cover} until it moves."
            case Locked():
                yield "Locks the enemy in melee."
            case Hurt():
                yield _harm(state, event)
            case HeroShot():
                hero = state.character[event.hero].name
                yield f"{hero} takes {event.damage} (Reflex DC {event.dc} for half)."
            case Routed() if event.army != unit.army:
                yield f"Routs {state.army[event.army].name}."
            case ApproachEnded():
                yield "Ends the approach."
                return


def _harm(state: State, hurt: Hurt) -> str:
    victim, change = state.unit[hurt.unit], f"({hurt.change} HP)"
    if hurt.harm is Harm.CHARGE:
        return f"Takes {hurt.damage} for charging {change}."
    if hurt.harm is Harm.STRIKE_BACK:
        return f"Takes {hurt.damage} in return {change}."
    if hurt.after > 0:
        return f"Deals {hurt.damage} to {victim.mark} {change}."
    verb = "destroys" if victim.stats.morale is None else "breaks"
    return f"Deals {hurt.damage}, {verb} {victim.mark}."


def _warnings(unit: Unit, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Lost) and event.unit == unit.id:
            yield f"This unit would be {event.status.capitalize()}."
        elif isinstance(event, Routed) and event.army == unit.army:
            yield "Your army would rout."
