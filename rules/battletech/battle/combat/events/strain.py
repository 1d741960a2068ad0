"""Keeping upright, awake and cool."""

from rules.battletech.battle.combat.events.harm import Harmful
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Throw
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Unit
from rules.battletech.damage import Pilot
from rules.battletech.tables import Side
from rules.working import Term


class RollOwed(Fact, frozen=True):
    unit: int
    cause: Term

    def apply(self, state: State) -> None:
        state.unit[self.unit].checks += (self.cause,)


class FallOwed(Fact, frozen=True):
    unit: int
    why: str

    def apply(self, state: State) -> None:
        state.unit[self.unit].toppled = self.why


class PilotingRolled(Fact, frozen=True):
    unit: int
    reason: str
    terms: tuple[Term, ...]
    roll: Throw
    passed: bool
    helpless: bool = False  # Unconscious or shut down.


class Toppled(Fact, frozen=True):
    unit: int
    why: str


class Fell(Harmful, frozen=True, kw_only=True):
    unit: int
    levels: int
    die: int  # 0 where it had to land on its back.
    turned: int
    facing: int
    side: Side
    damage: int
    working: str

    def apply(self, state: State) -> None:
        super().apply(state)
        unit = state.unit[self.unit]
        unit.prone, unit.facing, unit.twist = True, self.facing, 0


class TriedToStand(Fact, frozen=True):
    unit: int
    facing: int | None  # None if it failed.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.tries_to_stand += 1
        if self.facing is not None:
            unit.prone, unit.facing = False, self.facing


class PilotWounded(Fact, frozen=True):
    unit: int
    cause: str
    before: int
    after: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.damage.wounds = self.after
        unit.fresh_wounds += self.after - self.before


class PilotLost(Fact, frozen=True):
    unit: int
    fate: Pilot
    how: str

    def apply(self, state: State) -> None:
        state.unit[self.unit].damage.pilot = self.fate


class ConsciousnessRolled(Fact, frozen=True):
    unit: int
    number: int
    roll: Throw
    awake: bool

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.fresh_wounds -= 1
        if not self.awake:
            unit.unconscious, unit.knocked_out = True, state.turn


class WakingRolled(Fact, frozen=True):
    unit: int
    number: int
    roll: Throw
    awake: bool

    def apply(self, state: State) -> None:
        state.unit[self.unit].unconscious = not self.awake


class PhaseSettled(Fact, frozen=True):
    """Every unit forgets what it had to remember for this phase."""

    @staticmethod
    def concerns(unit: Unit) -> bool:
        return bool(
            unit.battering or unit.breached or unit.checks or unit.toppled or unit.fresh_wounds
        )

    def apply(self, state: State) -> None:
        for unit in state.units:
            unit.battering, unit.fresh_wounds, unit.toppled = 0, 0, ""
            unit.breached, unit.checks = (), ()


class HeatSettled(Fact, frozen=True):
    unit: int
    terms: tuple[Term, ...]
    before: int
    after: int

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.heat, unit.fired, unit.weapon_heat, unit.tries_to_stand = self.after, (), 0, 0


class ReactorTested(Fact, frozen=True):
    unit: int
    number: int
    roll: Throw
    was_down: bool
    running: bool

    def apply(self, state: State) -> None:
        state.unit[self.unit].shut_down = not self.running


class AmmunitionTested(Fact, frozen=True):
    unit: int
    number: int
    roll: Throw
    safe: bool


FACTS = (
    RollOwed,
    FallOwed,
    PilotingRolled,
    Toppled,
    Fell,
    TriedToStand,
    PilotWounded,
    PilotLost,
    ConsciousnessRolled,
    WakingRolled,
    PhaseSettled,
    HeatSettled,
    ReactorTested,
    AmmunitionTested,
)
