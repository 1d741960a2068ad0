"""The legal orders for one unit."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial

from msgspec.structs import replace

from rules.battletech import ground as ways
from rules.battletech.battle import (
    attacks,
    movement,
    orders,
    ramming,
    salvo,
    scenarios,
    sighting,
    withdrawal,
)
from rules.battletech.battle.deployment import facing_the_enemy, is_placeable, why_not_placed
from rules.battletech.battle.lookup import cell_of, hex_name
from rules.battletech.battle.sequence import why_idle
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Mode, Target, Unit
from rules.battletech.battle.wording import COMPASS
from rules.battletech.ground import Move
from rules.board import Square
from rules.engine.forces import find_reserve, find_unit
from rules.engine.play import IllegalOrder, Option, Order


class Key(StrEnum):
    """The tactics. Those for moving and striking are named as their modes and manners are."""

    PLACE = auto()
    ELSEWHERE = auto()
    STAND_UP = auto()
    WALK = auto()
    RUN = auto()
    JUMP = auto()
    CHARGE = auto()
    FROM_ABOVE = auto()
    TURN = auto()
    DROP = auto()
    LEAVE = auto()
    FIRE = auto()
    SPLIT = auto()
    TWIST = auto()
    KICK = auto()
    PUNCH = auto()
    HATCHET = auto()
    PASS = auto()
    TABLES = auto()
    CONCEDE = auto()


def options(state: State, unit: int) -> list[Option]:
    if find_reserve(state, unit):
        return []
    found = find_unit(state, unit)
    if is_placeable(state, found):
        return list(_places(state, found))
    if why_idle(state, found):
        return []
    listed = list(_BY_PHASE[state.phase](state, found)) if state.board else []
    if state.phase is not Phase.MOVEMENT or withdrawal.allowed_ends(state, found)(found.cell):
        listed.append(Option(tactic=Key.PASS, order=orders.Pass(unit)))
    if state.army[found.army].by_tables:
        listed.append(Option(tactic=Key.TABLES, order=orders.ByTables(unit)))
    elif state.phase is Phase.MOVEMENT:
        listed.append(Option(tactic=Key.CONCEDE, order=orders.Concede()))
    return listed


def option_for(state: State, order: Order) -> tuple[int, Option] | None:
    if not isinstance(order, orders.UnitOrder | orders.Place):
        return None
    listed = options(state, order.unit)
    alike = [option for option in listed if option.order == order]
    if isinstance(order, orders.Fire) and order.aims:
        alike += [o for o in listed if getattr(o.order, "tapped", None) == order.aims[0].target]
    elif isinstance(order, orders.Move):
        alike += [option for option in listed if option.order == replace(order, drop=False)]
    elif isinstance(order, orders.StandUp):
        alike += [o for o in listed if (o.tactic, o.facing) == (Key.STAND_UP, order.facing)]
    elif isinstance(order, orders.Leave):
        alike += [option for option in listed if option.tactic == Key.LEAVE]
    if not listed:
        raise IllegalOrder(f"{find_unit(state, order.unit).name} cannot be given that order now.")
    # A legal order that no tap gives, such as a bot's charge from a shorter run-up.
    plain = Option(tactic=Key.CHARGE if isinstance(order, orders.Charge) else Key.PASS, order=order)
    return order.unit, replace(alike[0], order=order) if alike else plain


def group_move(state: State, units: Collection[int], toward: Square) -> list[Option]:
    raise IllegalOrder("The sides take turns, so units move one at a time.")


def _facings(state: State, unit: Unit, cell: int, among: Collection[int] = range(6)) -> list[int]:
    """The one that is most nearly toward the nearest enemy, and then the rest."""
    wanted = facing_the_enemy(state, unit, cell)
    first = min(among, key=lambda facing: ways.degrees_off(60 * wanted, facing))
    return sorted(among, key=lambda facing: (facing != first, facing))


def _places(state: State, unit: Unit) -> Iterator[Option]:
    zone = scenarios.deployment_zone(state, unit)
    for cell, square in enumerate(state.ground.squares):
        tactic = Key.PLACE if cell in zone else Key.ELSEWHERE
        for facing in () if why_not_placed(state, unit, cell) else _facings(state, unit, cell):
            order = orders.Place(unit.id, square, facing)
            turn = Option(tactic=Key.TURN, order=order, facing=facing, variant=COMPASS[facing])
            yield turn if cell == unit.cell else replace(turn, tactic=tactic, square=square)


def _moves(state: State, unit: Unit) -> Iterator[Option]:
    for mode in movement.standing_modes(unit)[:1]:  # Its adjustment offers the run.
        for facing in _facings(state, unit, unit.cell):
            order = orders.StandUp(unit.id, mode, facing)
            yield Option(tactic=Key.STAND_UP, order=order, facing=facing, variant=COMPASS[facing])
    allowed, turned = withdrawal.allowed_ends(state, unit), {unit.facing}
    for mode in (Mode.WALK, Mode.RUN, Mode.JUMP):
        if movement.why_not_mode(state, unit, mode):
            continue
        ends: dict[int, dict[int, Move]] = {}
        for move in ways.reach(state.ground, movement.mover(state, unit), mode):
            if allowed(move.cell) and not (move.cell == unit.cell and move.facing in turned):
                ends.setdefault(move.cell, {})[move.facing] = move
        turned |= ends.get(unit.cell, {}).keys()
        for cell, moves in ends.items():
            for facing in _facings(state, unit, cell, moves):
                option = _along(
                    state,
                    Key(mode),
                    moves[facing],
                    partial(orders.Move, unit.id, mode, facing=facing),
                )
                option = replace(option, variant=COMPASS[facing])
                yield replace(option, tactic=Key.TURN, square=None) if cell == unit.cell else option
    yield from _exits(state, unit)
    yield from _rams(state, unit)
    mode, spent = (state.go.mode, state.go.spent) if state.go else (Mode.WALK, 0)
    if allowed(unit.cell) and not movement.why_no_drop(unit, mode, spent):
        here = state.ground.squares[unit.cell]
        yield Option(tactic=Key.DROP, order=orders.Move(unit.id, mode, here, unit.facing, True))


def _along(state: State, tactic: Key, move: Move, to: Callable[[Square], Order]) -> Option:
    path = tuple(state.ground.squares[cell] for cell in move.path)
    square = state.ground.squares[move.cell]
    return Option(tactic=tactic, order=to(square), square=square, path=path, facing=move.facing)


def _exits(state: State, unit: Unit) -> Iterator[Option]:
    """Where it leaves makes no difference, so only the safest way is offered."""
    moves = [m for mode in Mode for m in movement.exits(state, unit, mode).values()]
    if moves:
        move = min(moves, key=lambda move: (len(move.psrs), move.mp))
        leave = _along(state, Key.LEAVE, move, partial(orders.Leave, unit.id, move.mode))
        yield replace(leave, square=None)


def _rams(state: State, unit: Unit) -> Iterator[Option]:
    """Only the best on each enemy names its target, so that tapping the enemy picks that one."""
    for victim in state.opponents(unit.side):
        square = state.ground.squares[victim.cell]
        target: int | None = victim.id
        runs = [m for mode in movement.ON_FOOT for m in ramming.run_ups(state, unit, victim, mode)]
        for move in sorted(runs, key=lambda move: -move.hexes):
            to = partial(orders.Charge, unit.id, victim.id, move.mode)
            variant = f"{move.mode.title()} by {hex_name(state, move.cell)}"
            option = _along(state, Key.CHARGE, move, to)
            yield replace(option, square=square, target=target, variant=variant)
            target = None
        order = orders.DeathFromAbove(unit.id, victim.id)
        with suppress(IllegalOrder):
            path = tuple(
                state.ground.squares[cell] for cell in ramming.leap(state, unit, order)[1].path
            )
            yield Option(
                tactic=Key.FROM_ABOVE, order=order, square=square, path=path, target=target
            )


def _at(state: State, tactic: Key, order: Order, target: Target, variant: str = "") -> Option:
    square = state.ground.squares[cell_of(state, target)]
    return Option(tactic=tactic, order=order, square=square, target=target.unit, variant=variant)


def _shots(state: State, unit: Unit) -> Iterator[Option]:
    open_to_it = attacks.open_targets(state, unit)
    for target in attacks.targets(state, unit):
        if target.unit is not None or target in open_to_it:
            order = salvo.suggested(state, unit, target)
            yield _at(state, Key.FIRE, order, target)
            if len(open_to_it) > 1 and target in open_to_it:
                yield _at(state, Key.SPLIT, replace(order, split=True), target)
    beside = state.ground.neighbours[unit.cell]
    could_punch = any(cell_of(state, target) in beside for target in attacks.targets(state, unit))
    for twist in sighting.twists(unit)[1:] if could_punch else ():
        way = "Left" if twist < 0 else "Right"
        yield Option(tactic=Key.TWIST, order=orders.Fire(unit.id, twist=twist), variant=way)


def _strikes(state: State, unit: Unit) -> Iterator[Option]:
    for target in attacks.targets(state, unit):
        swings = sorted(sighting.swings_at(state, unit, target), key=lambda swing: swing.number)
        for manner in orders.Manner:
            limbs = tuple(swing.limb for swing in swings if swing.manner == manner and swing.limb)
            choices = {limb.label.capitalize(): (limb,) for limb in limbs}
            both = {"Both arms": limbs} if manner is orders.Manner.PUNCH and len(limbs) > 1 else {}
            for variant, used in (both | choices).items():
                order = orders.Strike(unit.id, target, manner, used)
                yield _at(state, Key(manner), order, target, variant)


_BY_PHASE = {Phase.MOVEMENT: _moves, Phase.WEAPONS: _shots, Phase.PHYSICAL: _strikes}
