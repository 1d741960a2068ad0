"""What the bot does with one unit."""

from collections.abc import Iterable
from random import Random

from rules.tome.battle import combat
from rules.tome.battle.bot.march import march, objective
from rules.tome.battle.bot.tempers import Temper
from rules.tome.battle.bot.weighing import ROUT, dealt, exchange, loss, reply_of
from rules.tome.battle.ground import STRONG_COVER
from rules.tome.battle.movement import afford, routes, ways_in
from rules.tome.battle.occupancy import in_contact, is_locked
from rules.tome.battle.orders import Act, Deed
from rules.tome.battle.state import ACTIVE, Stance, State, Unit
from rules.working import total

_COMMAND = 0.4  # What a command is worth, on the scale of `weighing.loss`.
_WHIM = 0.25  # Choices that are this close in value are settled by chance.
_BRACING_RANGE = 3
# An enum's attributes are slow.
_MOVE, _CHARGE, _ATTACK, _SHOOT = Deed.MOVE, Deed.CHARGE, Deed.ATTACK, Deed.SHOOT
_STANCES = {Deed.SET: Stance.SET, Deed.FORTIFY: Stance.FORTIFY}

Choice = tuple[float, Act | None]
_NOTHING: Choice = (float("-inf"), None)


class Captain:
    __slots__ = ("enemies", "rng", "state", "temper", "unit")

    def __init__(
        self, state: State, unit: Unit, enemies: list[Unit], temper: Temper, rng: Random
    ) -> None:
        self.state, self.unit, self.enemies = state, unit, enemies
        self.temper, self.rng = temper, rng

    def decide(self, gap: int, *, has_orders: bool) -> Act | None:
        """Its order when the nearest enemy is `gap` squares off, or None to leave it be."""
        state, unit = self.state, self.unit
        if gap <= 1:
            return self._melee(has_orders and not is_locked(state, unit)) if state.turn else None
        ranged = unit.stats.ranged
        in_range = state.turn and ranged and gap <= ranged.max_range
        if in_range and (shot := self._shot(has_orders)):
            return shot
        if not has_orders:
            return None
        cover = self._cover_worth_holding(gap)
        if state.turn and gap <= unit.stats.move + 2:
            # It waits for a fair fight only while something else is happening.
            least = 2 * cover or (-ROUT / 2 if state.quiet_turns else self.temper.dares)
            if assault := self._assault(least)[1]:
                return assault
        holds = cover or self._awaits_the_enemy(gap)
        # Stopping now would waste what it has paid toward its next square.
        if (unit.bank or not holds) and (advance := self._advance(gap)):
            return advance
        if unit.stance or unit.bank or not (holds or gap <= _BRACING_RANGE):
            return None
        return Act(unit.id, combat.stance_at(state, unit.cell))

    def _cover_worth_holding(self, gap: int) -> int:
        state, unit = self.state, self.unit
        cover = state.ground.terrain[unit.cell].cover
        if not cover:
            return 0
        # It does not sit out the battle in a thicket while its friends fall.
        army = state.army[unit.army]
        if cover < STRONG_COVER and gap > _BRACING_RANGE and army.morale != army.full_morale:
            return 0
        # A stalemate is the defender's victory, so it need never come out.
        patient = state.quiet_turns < self.temper.patience or state.defender == unit.side
        return cover if patient else 0

    def _awaits_the_enemy(self, gap: int) -> bool:
        """Archers let the enemy walk into range, and others stay by a friend's stronghold."""
        state, unit, ranged = self.state, self.unit, self.unit.stats.ranged
        if state.quiet_turns:
            return False
        if state.turn and unit.stance and ranged and gap == ranged.max_range + 1:
            return True
        for cell in state.ground.strongholds_near(unit.cell):
            for friend in state.occupants[cell]:
                if friend.stance and friend.army == unit.army:
                    return True
        return False

    def _melee(self, has_orders: bool) -> Act | None:
        unit = self.unit
        value, fight = self._fight(has_orders and not unit.stance)
        if not has_orders or unit.stance:
            return fight
        # Setting gives any other unit the same +1 as a Charge, and does not hurt.
        if unit.stats.lancer and (charge := self._assault(value))[1]:
            value, fight = charge
        return (self._escape() or fight) if value < self.temper.endures else fight

    def _fight(self, can_set: bool) -> Choice:
        """The best exchange from where it stands."""
        state, unit, care = self.state, self.unit, self.temper.care
        tactics = [(_ATTACK, unit.stance, 0.0)]
        if can_set:
            tactic = combat.stance_at(state, unit.cell)
            tactics.append((tactic, _STANCES[tactic], _COMMAND))
        best = _NOTHING
        for foe in combat.melee_targets(state, unit, unit.cell)[0]:
            reply = reply_of(state, foe)
            for tactic, stance, price in tactics:
                given = dealt(state, unit.stats.damage + bool(stance), foe, foe.stance)
                value = exchange(state, unit, foe, given, dealt(state, reply, unit, stance), care)
                value += self.rng.random() * _WHIM - price
                if value > best[0]:
                    best = value, Act(unit.id, tactic, (), foe.id)
        return best

    def _assault(self, least: float) -> Choice:
        """The best Move or Charge into an exchange, if it is worth more than `least`."""
        state, unit, move = self.state, self.unit, self.unit.stats.move
        distances = state.ground.grid.distances
        away = distances(unit.cell)
        near = [foe for foe in self.enemies if away[foe.cell] <= move + 2]
        # Weighing is quicker than finding a way, so it comes first.
        blows = [blow for foe in near for blow in self._blows(foe, away[foe.cell], least)]
        if not blows:
            return _NOTHING
        best = None
        for cell, (cost, path) in ways_in(state, unit, move + 1, near).items():
            away = distances(cell)
            # Every other enemy next to that square will have its own blow to strike.
            exposure = 0
            for foe in near:
                if away[foe.cell] == 1:
                    exposure += foe.stats.damage
            for worth, tactic, foe in blows:
                if away[foe.cell] == 1 and (cost <= move or tactic is _CHARGE):
                    value = worth - (exposure - foe.stats.damage) * self.temper.care / 4
                    value += self.rng.random() * _WHIM
                    if value > least:
                        least, best = value, (tactic, path, foe.id)
        return (least, self._moving(*best)) if best else _NOTHING

    def _blows(self, foe: Unit, gap: int, least: float) -> list[tuple[float, Deed, Unit]]:
        """What it is worth to Move and to Charge into this foe, where that is enough."""
        state, unit, stats = self.state, self.unit, self.unit.stats
        reply, blows = dealt(state, reply_of(state, foe), unit, None), []
        for tactic in (_CHARGE,) if stats.lancer or gap > stats.move + 1 else (_MOVE, _CHARGE):
            charging = tactic is _CHARGE
            if given := dealt(state, stats.damage + charging, foe, foe.stance):
                taken = reply + (charging and not stats.lancer)
                value = exchange(state, unit, foe, given, taken, self.temper.care) - _COMMAND
                if value + _WHIM > least:
                    blows.append((value, tactic, foe))
        return blows

    def _escape(self) -> Act | None:
        """A way out of contact."""
        state, unit = self.state, self.unit
        if state.quiet_turns < self.temper.patience:
            for route in routes(state, unit, _MOVE).values():
                if not route.owed and not in_contact(state, unit.side, route.end):
                    return self._moving(_MOVE, route.entered)
        return None

    def _shot(self, has_orders: bool) -> Act | None:
        state, unit, ranged = self.state, self.unit, self.unit.stats.ranged
        sets = has_orders and ranged and ranged.needs_set and not unit.stance
        tactic = combat.stance_at(state, unit.cell) if sets else _SHOOT
        target = self._target(tactic, unit.cell, may_close=has_orders)
        return None if target is None else Act(unit.id, tactic, (), target, shoots=bool(sets))

    def _target(self, tactic: Deed, cell: int, *, may_close: bool = False) -> int | None:
        """The enemy that it does best to shoot from this cell after this tactic."""
        state, unit = self.state, self.unit
        distances = state.ground.grid.distances(cell)
        best, target = 0.0, None
        for foe in combat.shot_targets(state, unit, tactic, cell):
            damage = total(combat.shot_terms(unit, distances[foe.cell]))
            given = dealt(state, damage, foe, foe.stance)
            # A thrower that hits far harder in melee has better things to do with a command.
            outclassed = may_close and given < foe.hp and unit.stats.damage > 2 * given + 2
            if given and foe.status is ACTIVE and not outclassed:
                value = loss(state, foe, given) + self.rng.random() * _WHIM
                if value > best:
                    best, target = value, foe.id
        return target

    def _advance(self, gap: int) -> Act | None:
        """A move toward the enemy that stops short of contact. A thrower throws as it comes."""
        state, unit, ranged = self.state, self.unit, self.unit.stats.ranged
        goal = objective(state, unit, self.enemies)
        path = march(state, unit, goal, gap, self.temper.detour, self.rng)
        if not path:
            return None
        if state.turn and ranged and not ranged.needs_set:
            target = self._target(_MOVE, afford(state, unit, path, unit.stats.move)[0].end)
            return self._moving(_MOVE, path, target, shoots=target is not None)
        return self._moving(_MOVE, path)

    def _moving(
        self, tactic: Deed, path: Iterable[int], target: int | None = None, *, shoots: bool = False
    ) -> Act:
        squares = self.state.ground.grid.squares
        return Act(self.unit.id, tactic, tuple([squares[cell] for cell in path]), target, shoots)
