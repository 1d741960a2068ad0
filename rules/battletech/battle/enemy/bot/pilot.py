"""The bot's move: the mission first, and then the best exchange of fire."""

from heapq import nlargest
from random import Random

from rules.battletech.battle import combat, orders, ramming, scenarios
from rules.battletech.battle.enemy import tables
from rules.battletech.battle.enemy.attacks import victims
from rules.battletech.battle.enemy.bot.goals import fetches_cache, waits_for_escorts
from rules.battletech.battle.enemy.bot.outlook import Outlook
from rules.battletech.battle.enemy.bot.tempers import Temper
from rules.battletech.battle.enemy.moves import stand, will_stand
from rules.battletech.battle.enemy.routes import Routes
from rules.battletech.battle.enemy.survey import distance_to
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target, Unit
from rules.battletech.ground import Move
from rules.battletech.tables import ways
from rules.engine.play import Order

SHORTLIST = 8  # The moves that have their lines of sight traced.
WHIM = 0.2  # Chance settles choices that are this close.


def choose_move(state: State, unit: Unit, temper: Temper, rng: Random) -> Order:
    routes, edge = Routes(state, unit), scenarios.goal_edge(state, unit)
    targets = victims(state, unit)
    if unit.prone:
        nearest = min(targets, key=lambda each: distance_to(state, unit, each), default=None)
        if will_stand(unit):
            return stand(state, unit, nearest, running=edge is not None)
        return routes.order(routes.turn_to(nearest))
    if edge:
        return orders.Pass(unit.id) if waits_for_escorts(state, unit) else routes.make_for(edge)
    if fetches_cache(state, unit):
        cache = Target(cell=state.mission.cache)
        beside = distance_to(state, unit, cache) <= 1
        return routes.order(routes.best(tables.STAY if beside else tables.ADVANCE_RUNNING, cache))
    if not targets:
        return orders.Pass(unit.id)
    outlook = Outlook(state, unit, temper)
    moves = [routes.stay, *nlargest(SHORTLIST, _one_a_hex(routes, outlook), key=outlook.promise)]
    best = max(moves, key=lambda move: outlook.worth(move) + WHIM * rng.random())
    return _charge(routes, outlook.quarry, temper.rams * outlook.dealt(best)) or routes.order(best)


def _one_a_hex(routes: Routes, outlook: Outlook) -> list[Move]:
    """For each mode and hex, the move that best faces its quarry."""
    moves: list[Move] = []
    turned = outlook.off_target
    for mode in routes.modes:
        best: dict[int, Move] = {}
        for move in routes.by(mode):
            known, off = best.get(move.cell), turned(move.cell)
            if known is None or off[move.facing] < off[known.facing]:
                best[move.cell] = move
        moves += best.values()
    return routes.dry(moves)


def _charge(routes: Routes, quarry: Target, to_beat: float) -> orders.Charge | None:
    """A charger cannot fire, so the blow must be worth more than its guns."""
    if quarry.unit is None:
        return None
    unit, victim = routes.unit, routes.state.unit[quarry.unit]
    for move in routes.run_ups(victim):
        swing = ramming.charging(routes.state, unit, victim, move)
        if ways(swing.number) / 36 * (swing.damage - combat.recoil(unit, victim, swing)) > to_beat:
            return routes.ram(victim, move)
    return None
