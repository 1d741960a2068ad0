"""The legal orders for one unit."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.forces import find_reserve, find_unit
from rules.engine.play import IllegalOrder, Option, Order
from rules.tome.battle import combat
from rules.tome.battle.deployment import is_placeable, why_not_placed
from rules.tome.battle.go import why_barred, why_idle
from rules.tome.battle.lookup import find_cell
from rules.tome.battle.movement import Route, checked_route, routes
from rules.tome.battle.orders import MOVES, STANCES, Act, Deed, Place
from rules.tome.battle.state import State, Unit

PLACE = "place"  # The one tactic of deployment.


def options(state: State, unit: int) -> list[Option]:
    if find_reserve(state, unit):
        return []
    found = find_unit(state, unit)
    if is_placeable(state, found):
        return [
            Option(tactic=PLACE, order=Place(unit, square), square=square)
            for cell, square in enumerate(state.ground.grid.squares)
            if cell != found.cell and not why_not_placed(state, found, cell)
        ]
    if why_idle(state, found):
        return []
    return [
        option
        for tactic in Deed
        if not why_barred(state, found, tactic)
        for option in tactic_options(state, found, tactic)
    ]


def option_for(state: State, order: Order) -> tuple[int, Option] | None:
    if isinstance(order, Place):
        return order.unit, Option(tactic=PLACE, order=order, square=order.square)
    if not isinstance(order, Act):
        return None
    unit, tactic = find_unit(state, order.unit), order.tactic
    if tactic in MOVES:
        route = checked_route(state, unit, tactic, [find_cell(state, at) for at in order.path])
        offered = route_options(state, unit, tactic, route)
    else:
        offered = tactic_options(state, unit, tactic)
    # An order that leaves its target to the rules gets the first, which is the default.
    for option in offered:
        if isinstance(option.order, Act) and _covers(order, option.order):
            return unit.id, replace(option, order=order)
    raise IllegalOrder(f"{unit.name} cannot be given that order now.")


def _covers(order: Act, offered: Act) -> bool:
    shoots = [act.shoots or act.tactic is Deed.SHOOT for act in (order, offered)]
    if order.hero is not None or offered.hero is not None:
        return order.hero == offered.hero
    return shoots[0] == shoots[1] and order.target in (None, offered.target)


def tactic_options(state: State, unit: Unit, tactic: Deed) -> Iterator[Option]:
    """The options of a tactic that is not barred."""
    if tactic in MOVES:
        for route in routes(state, unit, tactic).values():
            yield from route_options(state, unit, tactic, route)
        return
    order, squares = Act(unit.id, tactic), state.ground.grid.squares
    for act, variant, cell in _endings(state, unit, order, unit.cell):
        square = None if tactic in STANCES else squares[cell]
        yield Option(
            tactic=tactic.value, order=act, square=square, target=act.target, variant=variant
        )


def route_options(state: State, unit: Unit, tactic: Deed, route: Route) -> Iterator[Option]:
    squares = state.ground.grid.squares
    path = tuple(squares[cell] for cell in route.cells)
    for act, variant, _ in _endings(state, unit, Act(unit.id, tactic, path), route.end):
        yield Option(
            tactic=tactic.value,
            order=act,
            square=path[-1],
            path=(squares[unit.cell], *path),
            target=act.target,
            variant=variant,
            partial=route.owed > 0,
        )


def _endings(state: State, unit: Unit, order: Act, cell: int) -> Iterator[tuple[Act, str, int]]:
    """Each way to finish a go in this cell, the default first, with the cell that it aims at."""
    tactic = order.tactic
    if not state.turn:
        yield order, "", cell
        return
    foes, must = combat.melee_targets(state, unit, cell)
    shots = [] if tactic is Deed.ATTACK else list(_shots(state, unit, order, cell))
    # A shot at a unit draws no reply, so it is the default. Any other attack is a choice.
    yield from (shot for shot in shots if shot[0].hero is None)
    if not must and (tactic in MOVES or tactic in STANCES):
        yield order, "Do not attack" if foes or shots else "", cell
    if tactic is not Deed.SHOOT:
        for foe in foes:
            yield replace(order, target=foe.id), f"Fight {foe.name} ({foe.mark})", foe.cell
    yield from (shot for shot in shots if shot[0].hero is not None)


def _shots(state: State, unit: Unit, order: Act, cell: int) -> Iterator[tuple[Act, str, int]]:
    if combat.why_no_shooting(state, unit, order.tactic, cell):
        return
    targets = combat.shot_targets(state, unit, order.tactic, cell)
    for target in targets:
        shot = replace(order, target=target.id, shoots=order.tactic is not Deed.SHOOT)
        yield shot, f"Shoot {target.name} ({target.mark})", target.cell
    # A hero who stands with a unit is hit by any volley at that unit.
    covered = {target.cell for target in targets}
    for hero in state.heroes():
        at = state.cell_of(hero)
        exposed = hero.side != unit.side and at not in covered
        if exposed and not combat.why_no_shot(state, unit, cell, at):
            yield replace(order, hero=hero.id), f"Shoot at {hero.name}", at
