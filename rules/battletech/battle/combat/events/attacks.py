"""Shots and physical attacks."""

from msgspec import Struct

from rules.battletech.battle.combat.events.harm import Harmful
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Throw
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Shot, Swing, Unit


def _pay(unit: Unit, heat: int, spent: dict[int, int]) -> None:
    unit.weapon_heat += heat
    for index, shots in spent.items():
        unit.damage.shots[index] = unit.damage.shots.get(index, 0) + shots


class FireDeclared(Fact, frozen=True):
    unit: int
    shots: tuple[Shot, ...]
    heat: int
    spent: dict[int, int] = {}  # Shots, by bin.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.shots += self.shots
        unit.fired += tuple(shot.mount for shot in self.shots)
        _pay(unit, self.heat, self.spent)


class Cluster(Struct, frozen=True, omit_defaults=True):
    dice: Throw
    landed: int
    size: int
    one_by_one: bool = False  # B28's dice, which are not added up.


class WeaponFired(Harmful, frozen=True, kw_only=True):
    unit: int
    weapon: str
    shot: Shot
    roll: Throw
    damage: int = 0  # 0 for a miss.
    cluster: Cluster | None = None
    jammed: bool = False
    heat: int = 0  # A Streak's, which is not paid until it hits.
    spent: dict[int, int] = {}

    def apply(self, state: State) -> None:
        super().apply(state)
        unit = state.unit[self.unit]
        unit.shots = unit.shots[1:]
        _pay(unit, self.heat, self.spent)
        if self.jammed:
            unit.jammed += (self.shot.mount,)


class SwingsDeclared(Fact, frozen=True):
    unit: int
    swings: tuple[Swing, ...]

    def apply(self, state: State) -> None:
        state.unit[self.unit].swings = self.swings


class Swung(Harmful, frozen=True, kw_only=True):
    unit: int
    swing: Swing
    roll: Throw
    hit: bool

    def apply(self, state: State) -> None:
        super().apply(state)
        unit = state.unit[self.unit]
        unit.swings = unit.swings[1:]


class Overkill(Fact, frozen=True):
    """What it still has declared against a unit that is already out needs no dice."""

    unit: int
    target: int
    rolled: tuple[int, ...] = ()  # The mounts that must roll all the same.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.shots = tuple(
            shot
            for shot in unit.shots
            if shot.target.unit != self.target or shot.mount in self.rolled
        )
        unit.swings = tuple(swing for swing in unit.swings if swing.target.unit != self.target)


FACTS = (FireDeclared, WeaponFired, SwingsDeclared, Swung, Overkill)
