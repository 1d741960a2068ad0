"""What a move is worth: the fire that it allows, less the fire that it draws."""

from functools import cache

from msgspec import Struct

from rules.battletech import tables
from rules.battletech.battle import combat
from rules.battletech.battle.enemy.bot.batteries import Battery, battery_of
from rules.battletech.battle.enemy.bot.goals import priorities
from rules.battletech.battle.enemy.bot.tempers import Temper
from rules.battletech.battle.enemy.rankings import Mark, slowness
from rules.battletech.battle.enemy.survey import mark_of
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Movement, Target, Unit
from rules.battletech.ground import Move, Sight, degrees_off, gaps, sight
from rules.working import total

TWISTED_ARC = 120  # Degrees off its feet that a twisted torso covers.
BACK_TURNED = 1.6  # Rear armour is thin.
FALL = 0.3  # What a fall is reckoned to cost, for each ton.
OVERHEATING = 0.7  # And each point of heat that the sinks do not shed.
SPREAD = 0.6  # The share of a foe's fire that may come its way.


class Foe(Struct, frozen=True):
    mark: Mark
    priority: float
    modifier: int  # To hit it, before range and terrain.
    battery: Battery | None  # A building has none.
    number: int  # That it hits on, before its target and range.


class Outlook:
    def __init__(self, state: State, unit: Unit, temper: Temper) -> None:
        self._ground = ground = state.ground
        self._unit, self._temper, self._battery = unit, temper, battery_of(state, unit)
        self._gunnery = unit.sheet.gunnery + tables.step(tables.HEAT_SPOILS_AIM, unit.heat)
        self._piloting = total(combat.piloting_terms(unit))
        self._warmth = unit.heat - combat.cooling(unit) // 2  # Half is kept for its guns.
        foes = {each: _foe(state, each, worth) for each, worth in priorities(state, unit).items()}
        self.quarry = min(
            foes,
            key=lambda each: (
                (3 + ground.distance(unit.cell, foes[each].mark.cell)) / foes[each].priority
            ),
        )
        self._foes, self._chief = list(foes.values()), foes[self.quarry]
        self._gap = gaps(ground, self._chief.mark.cell, vehicle=unit.sheet.vehicle)
        self._sights = cache(self._look)
        # For a cell, how many degrees each facing is from its quarry.
        self.off_target = cache(lambda cell: _off(ground.bearing(cell, self._chief.mark.cell)))

    def promise(self, move: Move) -> float:
        """A first guess, from its quarry alone and with no line of sight traced."""
        foe, distance = self._chief, self._ground.distance(move.cell, self._chief.mark.cell)
        dealt = self._battery(distance, self._own_number(move) + foe.modifier) * foe.priority
        if self.off_target(move.cell)[move.facing] > TWISTED_ARC:
            dealt = 0
        evasion = self._ground.woods[move.cell] - slowness(move)
        taken = foe.battery(distance, foe.number + evasion) if foe.battery else 0
        return dealt - self._temper.care * taken - self._temper.haste * self._gap[move.cell]

    def worth(self, move: Move) -> float:
        taken, evasion = 0.0, self._ground.woods[move.cell] - slowness(move)
        for foe, seen in self._sights(move.cell):
            if foe.battery:
                drawn = foe.battery(seen.range, foe.number + evasion + seen.woods)
                behind = degrees_off(seen.bearing, move.facing) > TWISTED_ARC
                taken += drawn * SPREAD * (BACK_TURNED if behind else 1)
        temper = self._temper
        turning = self.off_target(move.cell)[move.facing] / 60
        return (
            self.dealt(move)
            - temper.care * taken
            - temper.haste * (self._gap[move.cell] + turning)
            - self._strain(move)
        )

    def dealt(self, move: Move) -> float:
        number = self._own_number(move)
        shots = (
            self._battery(seen.range, number + foe.modifier + seen.modifier) * foe.priority
            for foe, seen in self._sights(move.cell)
            if degrees_off(seen.bearing, move.facing) <= TWISTED_ARC
        )
        return max(shots, default=0)

    def _own_number(self, move: Move) -> int:
        return self._gunnery + tables.ATTACKER_MOVEMENT[move.mode]

    def _strain(self, move: Move) -> float:
        rolls = [roll.modifier for roll in move.psrs]
        rolls += [check.amount for check in combat.checks_after(self._unit, move.mode)]
        falls = sum(1 - tables.ways(self._piloting + modifier) / 36 for modifier in rolls)
        heat = self._warmth + combat.movement_heat(Movement(move.mode, move.hexes))
        return falls * FALL * self._unit.sheet.tons + OVERHEATING * max(0, heat)

    def _look(self, cell: int) -> list[tuple[Foe, Sight]]:
        sights = (
            (foe, sight(self._ground, cell, foe.mark.cell, target_height=foe.mark.height))
            for foe in self._foes
        )
        return [(foe, seen) for foe, seen in sights if not seen.blocked]


@cache
def _off(bearing: int) -> tuple[int, ...]:
    return tuple(degrees_off(bearing, facing) for facing in range(6))


def _foe(state: State, target: Target, priority: float) -> Foe:
    unit = None if target.unit is None else state.unit[target.unit]
    mark, modifier = mark_of(state, target), total(combat.target_terms(unit, distance=2))
    if unit is None:
        return Foe(mark, priority, modifier, None, 0)
    number = unit.sheet.gunnery + combat.attacker_movement(unit.movement).amount
    return Foe(mark, priority, modifier, battery_of(state, unit), number)
