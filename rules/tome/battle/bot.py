"""A quick, sensible general. It looks one order ahead, and breaks ties at random."""

from collections.abc import Iterator
from operator import itemgetter
from random import Random

from rules.engine.play import IllegalOrder, Order, Temperament
from rules.tome.battle import combat, orders
from rules.tome.battle.go import command_cost, why_barred, why_idle
from rules.tome.battle.ground import MARCH_HORIZON
from rules.tome.battle.lookup import find_unit, refuse
from rules.tome.battle.movement import Route, friends_in, in_contact, routes
from rules.tome.battle.orders import CHARGES, Act, Deed
from rules.tome.battle.state import ACTIVE, Phase, Stance, State, Unit
from rules.working import total

_ROUTINE: dict[Phase, Order] = {
    Phase.DEPLOYMENT: orders.Begin(),
    Phase.ROLL: orders.RollCommands(),
    Phase.STALEMATE: orders.AcceptStalemate(),
}
_COMMAND = 0.4  # What a command is worth, on the scale of `_cost`.
_ROUT = 40.0
_RUINOUS = -4.0  # A fight worse than this is worth a command to leave.
_GUARD_RANGE = 2
_PATIENCE = 2  # The quiet turns that it waits in cover before it comes out.


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    if state.result:
        raise IllegalOrder("The battle is over.")
    if unit is None:
        return _next_order(state, rng)
    found = find_unit(state, unit)
    refuse(why_idle(state, found))
    enemies = state.opponents(found.side)
    gap = min(state.ground.grid.distances(found.cell)[enemy.cell] for enemy in enemies)
    if order := _Captain(state, found, gap, rng).decide(enemies):
        return order
    raise IllegalOrder(f"The bot would leave {found.name} as it is.")


def _next_order(state: State, rng: Random) -> Order:
    if state.acting is None or state.phase in _ROUTINE:
        return _ROUTINE[state.phase]
    enemies = state.opponents(state.army[state.acting].side)
    # The first is repeated because `itemgetter` gives a tuple only for two or more.
    to_enemies = itemgetter(enemies[0].cell, *[enemy.cell for enemy in enemies])
    distances = state.ground.grid.distances
    queue = []
    for unit in state.controlled(state.acting):
        if not unit.acted:
            gap = min(to_enemies(distances(unit.cell)))
            # Volleys soften the enemy before the front rank goes in.
            ranged = unit.stats.ranged
            place = 0 if ranged and 1 < gap <= ranged.max_range else gap
            if place <= 1 or command_cost(state, unit, Deed.MOVE) <= state.commands:
                queue.append((place + rng.random(), unit.id, gap))
    for _, unit_id, gap in sorted(queue):
        if order := _Captain(state, state.unit[unit_id], gap, rng).decide(enemies):
            return order
    return orders.EndTurn() if state.turn else orders.Pass()


class _Captain:
    """Decides for one unit, which is `gap` squares from the nearest enemy."""

    def __init__(self, state: State, unit: Unit, gap: int, rng: Random) -> None:
        self.state, self.unit, self.gap, self.random = state, unit, gap, rng.random
        self.has_orders = not why_barred(state, unit, Deed.MOVE)
        self.stance = combat.stance_at(state, unit.cell)
        self.can_set = self.has_orders and unit.stance is None

    def decide(self, enemies: list[Unit]) -> Act | None:
        state, unit = self.state, self.unit
        if self.gap <= 1:
            return self._in_contact()
        if state.turn and (shot := self._best(list(self._shots()))[1]):
            return shot
        if not self.has_orders:
            return None
        cover = state.ground.terrain[unit.cell].cover
        holds = cover > 0 and state.quiet_turns < _PATIENCE
        if state.turn and self.gap <= unit.stats.move + 2:
            value, assault = self._best(list(self._assaults()))
            # It waits for a fair fight only while something else is happening.
            if assault and value > (
                2 * cover if holds else -_ROUT / 2 if state.quiet_turns else -1
            ):
                return assault
        ranged = unit.stats.ranged
        if state.turn and ranged and ranged.needs_set and not state.quiet_turns:
            holds |= self.gap == ranged.max_range + 1 and unit.stance is not None
        holds = holds or self._guards_a_stronghold()
        # Stopping now would waste what it has paid toward its next square.
        if (unit.bank or not holds) and (advance := self._advance(enemies)):
            return advance
        stands = self.can_set and not unit.bank and (holds or self.gap <= 3)
        return Act(unit.id, self.stance) if stands else None

    def _in_contact(self) -> Act | None:
        choices = list(self._fights())
        # Setting gives any other unit the same +1 as a Charge, and does not hurt.
        if self.unit.stats.lancer and not self.unit.stance:
            choices += self._assaults()
        value, fight = self._best(choices)
        return (self._escape() or fight) if value < _RUINOUS else fight

    def _guards_a_stronghold(self) -> bool:
        """It stays by friends who are Fortified in good cover, while the enemy comes to them."""
        state, unit = self.state, self.unit
        distances = state.ground.grid.distances(unit.cell)
        return not state.quiet_turns and any(
            friend.stance
            and friend.army == unit.army
            and friend.status is ACTIVE
            and distances[friend.cell] <= _GUARD_RANGE
            and state.ground.terrain[friend.cell].cover > 1
            for friend in state.units
        )

    def _best(self, choices: list[tuple[float, Act]]) -> tuple[float, Act | None]:
        return max(choices, key=lambda c: c[0] + self.random() / 4, default=(0.0, None))

    def _fights(self) -> Iterator[tuple[float, Act]]:
        unit = self.unit
        for foe in combat.melee_targets(self.state, unit, unit.cell)[0]:
            attack = Act(unit.id, Deed.ATTACK, target=foe.id)
            yield self._exchange(foe, Deed.ATTACK, unit.cell, unit.stance), attack
            if self.can_set:
                value = self._exchange(foe, self.stance, unit.cell, Stance(self.stance))
                yield value - _COMMAND, Act(unit.id, self.stance, target=foe.id)

    def _assaults(self) -> Iterator[tuple[float, Act]]:
        """Moves and Charges that end in an exchange and do some harm."""
        state, unit = self.state, self.unit
        if not self.has_orders:
            return
        for tactic in (Deed.CHARGE,) if unit.stats.lancer else (Deed.MOVE, Deed.CHARGE):
            for route in routes(state, unit, tactic).values():
                if route.owed:
                    continue
                foes, must = combat.melee_targets(state, unit, route.end)
                # Every other enemy next to that square will have its own blow to strike.
                exposure = sum(foe.stats.damage for foe in foes) / 4
                for foe in foes if must else ():
                    if self._dealt(foe, unit.stats.damage + (tactic in CHARGES)):
                        value = self._exchange(foe, tactic, route.end, None) - _COMMAND
                        value -= exposure - foe.stats.damage / 4
                        yield value, self._moving(tactic, route, foe.id)

    def _escape(self) -> Act | None:
        """A way out of contact."""
        state, unit = self.state, self.unit
        if self.has_orders and not unit.stance and state.quiet_turns < _PATIENCE:
            for route in routes(state, unit, Deed.MOVE).values():
                if not route.owed and not in_contact(state, unit.side, route.end):
                    return self._moving(Deed.MOVE, route)
        return None

    def _shots(self) -> Iterator[tuple[float, Act]]:
        state, unit, ranged = self.state, self.unit, self.unit.stats.ranged
        if ranged is None or self.gap > ranged.max_range:
            return
        tactic = self.stance if self.can_set and ranged.needs_set else Deed.SHOOT
        distances = state.ground.grid.distances(unit.cell)
        for foe in combat.shot_targets(state, unit, tactic, unit.cell):
            dealt = self._dealt(foe, total(combat.shot_terms(unit, distances[foe.cell])))
            # A thrower that hits far harder in melee has better things to do with a command.
            outclassed = self.has_orders and dealt < foe.hp and unit.stats.damage > 2 * dealt + 2
            if dealt and foe.status is ACTIVE and not outclassed:
                shot = Act(unit.id, tactic, target=foe.id, shoots=tactic is not Deed.SHOOT)
                yield self._cost(foe, dealt), shot

    def _advance(self, enemies: list[Unit]) -> Act | None:
        """A move toward the nearest enemy that it can hurt, stopping short of contact."""
        state, unit, ground = self.state, self.unit, self.state.ground
        distances, blow = ground.grid.distances(unit.cell), unit.stats.damage + 1
        goal = min(enemies, key=lambda foe: (not self._dealt(foe, blow), distances[foe.cell])).cell
        marches = ground.marches(goal) if distances[goal] <= MARCH_HORIZON else {}
        if unit.cell not in marches:
            crow = ground.grid.distances(goal)
            marches = {cell: crow[cell] for cell in (unit.cell, *ground.grid.neighbours[unit.cell])}
        here, (x, _) = marches[unit.cell], ground.grid.squares[unit.cell]
        best, chosen = float("inf"), None
        ways = routes(state, unit, Deed.MOVE)
        paid_for = ways.get(unit.bank_cell)
        if paid_for and in_contact(state, unit.side, paid_for.end):
            return None  # It has just declined that fight. Paying toward another would never end.
        for cell, route in ways.items():
            # In the approach the horse keeps pace with the foot.
            if marches.get(cell, here) >= here or (not state.turn and len(route.cells) > 1):
                continue
            badness = marches[cell] + route.owed + friends_in(state, unit, cell) + self.random() / 2
            badness += (ground.grid.squares[cell][0] != x) / 2
            if badness < best and not in_contact(state, unit.side, route.end):
                best, chosen = badness, route
        return self._moving(Deed.MOVE, chosen) if chosen else None

    def _moving(self, tactic: Deed, route: Route, target: int | None = None) -> Act:
        squares = self.state.ground.grid.squares
        return Act(self.unit.id, tactic, tuple([squares[cell] for cell in route.cells]), target)

    def _exchange(self, foe: Unit, tactic: Deed, cell: int, stance: Stance | None) -> float:
        state, unit = self.state, self.unit
        dealt = self._dealt(foe, unit.stats.damage + (tactic in CHARGES or stance is not None))
        reply = foe.stats.damage + bool(combat.strike_back_bonus(state, foe))
        reply -= unit.stats.dr + combat.cover_of(state, unit, cell, stance)
        taken = max(combat.least_damage(state), reply) + (
            tactic in CHARGES and not unit.stats.lancer
        )
        value = self._cost(foe, dealt) - self._cost(unit, taken)
        # A rout of both sides is only a draw.
        return value - _ROUT if taken >= unit.hp and self._routs(unit) else value

    def _dealt(self, foe: Unit, damage: int) -> int:
        dr = foe.stats.dr + combat.cover_of(self.state, foe, foe.cell, foe.stance)
        return max(combat.least_damage(self.state), damage - dr)

    def _cost(self, victim: Unit, damage: int) -> float:
        """What this damage costs the victim's side. The HP of a hard hitter is dearer."""
        dearness = 0.6 + victim.stats.damage / 5
        if damage < victim.hp:
            return damage * dearness
        return (victim.hp + 2) * dearness + _ROUT * self._routs(victim)

    def _routs(self, unit: Unit) -> bool:
        army = self.state.army[unit.army]
        worth = self.state.house_rules.morale_worth(unit.stats.morale)
        return army.morale is not None and not army.routed and worth >= army.morale
