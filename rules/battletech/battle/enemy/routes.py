"""One unit's possible moves, and the one that each table result or override picks."""

from functools import cached_property

from rules.battletech.battle import combat, movement, orders, ramming, scenarios
from rules.battletech.battle.enemy.rankings import Mark, Ranking, slowness, winnow
from rules.battletech.battle.enemy.survey import mark_of
from rules.battletech.battle.enemy.tables import Manoeuvre, MoveResult
from rules.battletech.battle.lookup import cell_of
from rules.battletech.battle.mission import Edge
from rules.battletech.battle.scenarios.edges import depth
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Mode, Movement, Target, Unit
from rules.battletech.ground import NO_ROUTE, Move, costs_to, degrees_off, reach, ways_out


class Routes:
    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit, self.ground = state, unit, state.ground
        self._mover = movement.mover(state, unit)
        self.modes = [
            mode
            for mode in (Mode.WALK, Mode.RUN, Mode.JUMP)
            if not movement.why_not_mode(state, unit, mode)
        ]
        self._farthest = max(self._mover.walk, self._mover.run, self._mover.jump)
        (self.stay,) = reach(self.ground, self._mover, Mode.STAND)

    def by(self, mode: Mode) -> list[Move]:
        return reach(self.ground, self._mover, mode) if mode in self.modes else []

    def order(self, move: Move) -> orders.Move | orders.Pass:
        if move is self.stay:
            return orders.Pass(self.unit.id)
        return orders.Move(self.unit.id, move.mode, self.ground.squares[move.cell], move.facing)

    def best(self, result: MoveResult, target: Target) -> Move:
        """A4. A run comes first in the list, so a walk replaces it only by ranking better."""
        manoeuvre = result.manoeuvre
        if manoeuvre is Manoeuvre.STAY:
            return self.stay
        if manoeuvre is Manoeuvre.FLANK and target.unit is None:
            manoeuvre = Manoeuvre.ADVANCE
        mark = mark_of(self.state, target)
        threat = self._threat if manoeuvre is Manoeuvre.FALL_BACK else None
        own = mark_of(self.state, Target(self.unit.id))
        criteria = Ranking(self.ground, own, mark, threat or mark).criteria(manoeuvre)
        runs = self.by(Mode.RUN) if result.running else []
        best = winnow(self.dry([*runs, *self.by(Mode.WALK), self.stay]), criteria)
        if result.running:
            return best
        first, to_beat = criteria[0], criteria[0](best)
        better = [jump for jump in self._cool_jumps() if first(jump) < to_beat]
        return winnow(better, criteria) if better else best

    def dry(self, moves: list[Move]) -> list[Move]:
        """Those that do not end submerged, unless no other leaves the hex."""
        depth = self.ground.depth
        dry = [move for move in moves if depth[move.cell] < 2]
        return dry if any(move.cell != self.unit.cell for move in dry) else moves

    def _cool_jumps(self) -> list[Move]:
        sinks, depth = combat.cooling(self.unit), self.ground.depth
        cool = {
            hexes
            for hexes in range(self._mover.jump + 1)
            if combat.movement_heat(Movement(Mode.JUMP, hexes)) <= sinks
        }
        return [move for move in self.by(Mode.JUMP) if move.hexes in cool and depth[move.cell] < 2]

    @cached_property
    def _threat(self) -> Mark | None:
        foes, here = self.state.opponents(self.unit.side), self.unit.cell
        nearest = min(foes, key=lambda foe: self.ground.distance(here, foe.cell), default=None)
        return mark_of(self.state, Target(nearest.id)) if nearest else None

    def charge(self, target: Target) -> orders.Charge | None:
        """The legal charge that can hit after the most hexes."""
        if target.unit is None:
            return None
        victim = self.state.unit[target.unit]
        move = min(self.run_ups(victim), key=lambda move: -move.hexes, default=None)
        return self.ram(victim, move) if move else None

    def run_ups(self, victim: Unit) -> list[Move]:
        if self.ground.distance(self.unit.cell, victim.cell) > self._farthest:
            return []
        return [
            move
            for mode in (Mode.RUN, Mode.WALK)
            for move in ramming.run_ups(self.state, self.unit, victim, mode)
        ]

    def ram(self, victim: Unit, move: Move) -> orders.Charge:
        return orders.Charge(self.unit.id, victim.id, move.mode, self.ground.squares[move.cell])

    def turn_to(self, target: Target | None) -> Move:
        """As nearly as a unit that stays down can face it."""
        if target is None:
            return self.stay
        bearing = self.ground.bearing(self.unit.cell, cell_of(self.state, target))
        turns = [self.stay, *self.by(Mode.WALK)]
        return min(turns, key=lambda move: (degrees_off(bearing, move.facing), move.mp))

    def make_for(self, edge: Edge) -> orders.Move | orders.Leave | orders.Pass:
        """A3: off the map by this edge, or else to where the least is left to walk."""
        ground, vehicle = self.ground, self.unit.sheet.vehicle
        goals = scenarios.edge_cells(ground.board, edge)
        if depth(ground.board, edge, self.unit.cell) < self._farthest:
            for mode in self.modes:
                for way in ways_out(ground, self._mover, mode, goals):
                    return orders.Leave(self.unit.id, mode, ground.squares[way.cell])
        left, steps = costs_to(ground, goals, vehicle=vehicle), ground.costs(vehicle=vehicle)

        def turns_left(move: Move) -> int:
            """The hexsides between its facing and the way on, so that a slow unit turns."""
            onward = (
                abs((facing - move.facing + 3) % 6 - 3)
                for facing, near in enumerate(ground.neighbours[move.cell])
                if (step := steps[move.cell * 6 + facing]) and left[near] + step == left[move.cell]
            )
            return min(onward, default=0)

        def way_left(move: Move) -> int:
            cost = left[move.cell]
            return cost + depth(ground.board, edge, move.cell) if cost == NO_ROUTE else cost

        moves = [self.stay, *(move for mode in self.modes for move in self.by(mode))]
        criteria = (
            way_left,
            turns_left,
            lambda move: len(move.psrs),
            slowness,
            lambda move: move.mp,
        )
        return self.order(winnow(moves, criteria))
