"""What a unit does in its turn. Each fact's `go` is what is then left of that turn."""

from rules.dice import Thrown
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.orders import Twist
from rules.swrpg.battle.state import Go, Roll, State
from rules.swrpg.dice import Pool, Reason


class Moved(Fact, frozen=True):
    unit: int
    start: int  # A cell, as is the end.
    end: int
    cost: int
    points: int
    go: Go
    source: str = ""  # The talent that made it free.

    def apply(self, state: State) -> None:
        state.go = self.go
        state.put(state.unit[self.unit], self.end)


class Carried(Fact, frozen=True):
    unit: int
    by: int
    end: int

    def apply(self, state: State) -> None:
        state.put(state.unit[self.unit], self.end)


class TalentUsed(Fact, frozen=True):
    unit: int
    talent: str  # Its name.
    grants: tuple[tuple[int, Bonus], ...]  # Each recipient, and what it gains.
    go: Go | None  # None for a prepared side, before the first round.

    def apply(self, state: State) -> None:
        state.go = self.go
        for recipient, bonus in self.grants:
            state.unit[recipient].bonuses += (bonus,)


class Rallied(Fact, frozen=True):
    unit: int
    pool: Pool
    reasons: tuple[Reason, ...]
    thrown: Thrown
    advantage: int
    before: int
    after: int
    go: Go

    def apply(self, state: State) -> None:
        state.go, state.unit[self.unit].morale = self.go, self.after


class AttackRolled(Fact, frozen=True):
    roll: Roll
    go: Go | None  # None with no board.

    def apply(self, state: State) -> None:
        state.go, state.roll = self.go, self.roll
        state.unit[self.roll.attacker].setbacks = state.unit[self.roll.target].exposed = 0


class Spent(Fact, frozen=True, kw_only=True):
    """Where a roll's symbols went. The harm that they did has facts of its own."""

    attacker: int
    target: int
    restored: int = 0  # Advantage, as is the next.
    pressed: int = 0
    boosts: int = 0  # Dice, as is the next.
    setbacks: int = 0
    shaken: int = 0  # Threat.
    losses: int = 0  # Bought with threat.
    triumphs: tuple[Twist, ...] = ()
    despairs: tuple[Twist, ...] = ()
    note: str = ""

    def apply(self, state: State) -> None:
        state.roll = None
        state.unit[self.target].exposed += self.boosts
        state.unit[self.attacker].setbacks += self.setbacks


FACTS = (Moved, Carried, TalentUsed, Rallied, AttackRolled, Spent)
