"""One unit's turn. Each plan for the rest of it is given a worth, and the best one is begun."""

from operator import add, itemgetter
from random import Random

from rules.swrpg.battle.bot.duels import FEAR
from rules.swrpg.battle.bot.fighters import fighter_of, frailty, health
from rules.swrpg.battle.bot.goals import INFANTRY, PRIZE, Goal, goal_of
from rules.swrpg.battle.bot.lifts import fares, set_down
from rules.swrpg.battle.bot.outlook import Outlook
from rules.swrpg.battle.bot.powers import power_worth
from rules.swrpg.battle.bot.tempers import Temper
from rules.swrpg.battle.movement import free_moves, routes
from rules.swrpg.battle.orders import Move, Pass, Rally, UnitOrder, Use, Withdraw
from rules.swrpg.battle.pools import quality_pool
from rules.swrpg.battle.state import Go, State, Unit, lasting
from rules.swrpg.battle.turns import why_no_use, why_no_withdrawal
from rules.swrpg.dice import odds_of
from rules.swrpg.effects import Activation

Plan = tuple[float, UnitOrder]  # Its worth, and its first order.

BOTHER = 0.005  # A talent must gain this much.
INERTIA = 0.015  # And a Move this much.
HESITATION = 0.1  # It moves before it acts unless it gains this much. That saves a second survey.
HURT = 0.4  # Below this share of its health, it looks for shelter after it acts.
COMPANY = 0.02  # The worth of standing Close to an ally that has an aura.
_WORTH = itemgetter(0)
_ACTION, _MANEUVER = Activation.ACTION, Activation.MANEUVER


class Captain:
    def __init__(self, state: State, unit: Unit, go: Go, temper: Temper, rng: Random) -> None:
        self.state, self.unit, self.go, self.temper, self.rng = state, unit, go, temper, rng
        self.outlook = Outlook(state, unit)
        self.goal = goal_of(state, unit, self.outlook.nearest, temper)
        carries = self.outlook.fighter.carries
        self.fares = fares(state, unit, self.outlook.nearest, temper) if carries else []
        if self.fares and not self.goal.prize and (theirs := self.fares[0][1]).prize:
            self.goal = Goal(theirs.marches, theirs.pull, enough=1)
        self.acts = go.action and go.deeds > 0

    def decide(self) -> UnitOrder:
        state, unit, go, goal = self.state, self.unit, self.go, self.goal
        if goal.is_home and (retreat := self._retreat()):
            return retreat
        plans: list[Plan] = [(0, Pass(unit.id))]
        if self.acts:
            plans += self._actions()
        action = max(plans, key=_WORTH)
        two_deeds = self.acts and go.deeds > 1
        for worth, use in self._powers(_MANEUVER, then_acts=two_deeds):
            plans.append((worth + action[0] * two_deeds, use))
        moves_too = two_deeds or (self.acts and bool(free_moves(state, unit, go)))
        if self._thinks_of_moving(action, then_acts=moves_too):
            plans += self._moves(action, then_acts=moves_too)
        return max(plans, key=_WORTH)[1]

    def _thinks_of_moving(self, action: Plan, *, then_acts: bool) -> bool:
        """Weighing every square is the slow part, so it is done only when it may well pay."""
        unit, goal = self.unit, self.goal
        on_the_way = goal.marches[unit.cell] > goal.enough or bool(self.fares)
        if goal.prize and not on_the_way:
            return False  # It holds an objective.
        if then_acts or (self.acts and not action[0]):
            return True
        if self.acts:
            return on_the_way and (goal.prize > 0 or bool(self.fares))
        return on_the_way or self.go.deeds == 0 or health(unit) < HURT

    def _retreat(self) -> UnitOrder | None:
        """None if it is cornered, and may as well fight."""
        if not why_no_withdrawal(self.state, self.unit, self.go):
            return Withdraw(self.unit.id)
        moves = self._moves((0, Pass(self.unit.id)), then_acts=False)
        return next((move for worth, move in moves if worth > 0), None)

    def _actions(self) -> list[Plan]:
        state, unit = self.state, self.unit
        plans = self._powers(_ACTION, then_acts=False)
        if attack := self.outlook.best_attack():
            plans.append(attack)
        morale, full = unit.morale, unit.stats.morale
        if morale and full and morale < full * self.temper.rallies:
            odds = odds_of(quality_pool(unit.stats.quality, unit.stats.leadership)[0])
            regained = min(full - morale, odds.advantage * state.house_rules.rally_morale)
            plans.append((FEAR * regained / morale, Rally(unit.id)))
        elif morale != full:
            plans.append((BOTHER, Rally(unit.id)))  # If it has nothing better to do.
        return plans

    def _powers(self, activation: Activation, *, then_acts: bool) -> list[Plan]:
        state, unit, plans = self.state, self.unit, list[Plan]()
        for power in state.kits[unit.id].powers:
            if power.activation is activation and not why_no_use(state, unit, self.go, power):
                care = self.temper.care
                worth = power_worth(state, unit, self.outlook, power, care, then_acts=then_acts)
                if worth > BOTHER:
                    plans.append((worth, Use(unit.id, power.key)))
        return plans

    def _moves(self, action: Plan, *, then_acts: bool) -> list[Plan]:
        """To move and then act, or to act and then move. Worths are over staying put."""
        state, unit = self.state, self.unit
        cells = list(routes(state, unit, self.go))
        if not cells:
            return []
        outlook, every, kept = self.outlook, [*cells, unit.cell], lasting(unit.bonuses)
        moved = outlook.fighter if kept == unit.bonuses else fighter_of(state, unit, kept)
        shots, risks = outlook.survey(moved, every, shoots=then_acts)
        if moved is not outlook.fighter:
            risks[-1] = outlook.here(outlook.fighter)[1]
        *places, here = self._places(every, risks)
        here += INERTIA
        best, cell = self._best(places, cells)
        if not then_acts:
            return [(best - here, self._move(cell))]
        stay = action[0] + max(0, best - here - HESITATION), action[1]
        dash = best + self._second_move(cell), cell
        best, cell = max(dash, self._best(list(map(add, places, shots)), cells), key=_WORTH)
        advance = best - here, self._move(cell)
        return [stay, advance] if action[0] else [advance]

    def _places(self, cells: list[int], risks: list[float]) -> list[float]:
        """The worth of ending the turn in each of these cells."""
        state, unit, grid = self.state, self.unit, self.state.ground.grid
        care = self.temper.care * frailty(unit)
        places = [w - care * risk for w, risk in zip(self.goal.worths(cells), risks, strict=True)]
        if unit.stats.kind is not INFANTRY:
            # It cannot score there, and is in the way of those that can.
            for x, y in state.objectives:
                if (cell := y * grid.width + x) in cells:
                    places[cells.index(cell)] -= PRIZE
        for ally in state.fighting(unit.side) if state.auras else ():
            if ally is not unit and any(aura.amount > 0 for aura in state.kits[ally.id].auras):
                far, close = grid.distances(ally.cell), state.house_rules.close_squares
                places = [
                    w + COMPANY * (far[c] <= close) for w, c in zip(places, cells, strict=True)
                ]
        return places

    def _second_move(self, cell: int) -> float:
        """The worth of going on from there in place of an action."""
        goal, move = self.goal, self.unit.stats.move
        left = goal.marches[cell] - goal.enough
        return goal.pull * min(left, move) + goal.prize * (left <= move) if left > 0 else 0

    def _best(self, worths: list[float], cells: list[int]) -> tuple[float, int]:
        """Ties are broken by chance, so that no side or flank is favoured."""
        best = max(worths)
        if worths.count(best) == 1:
            return best, cells[worths.index(best)]
        return best, self.rng.choice([c for w, c in zip(worths, cells, strict=True) if w == best])

    def _move(self, cell: int) -> Move:
        state, unit = self.state, self.unit
        riders = set_down(state, unit, cell, self.fares) if self.fares else ()
        return Move(unit.id, state.ground.grid.squares[cell], riders)
