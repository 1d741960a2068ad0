"""What heroes, commanders and spells do. A hero's hit points are kept at the table (R40)."""

from rules.board import Square
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import NOWHERE, State
from rules.working import Term


class HeroAttached(Fact, frozen=True):
    hero: int
    unit: int

    def apply(self, state: State) -> None:
        hero = state.character[self.hero]
        hero.unit, hero.cell = self.unit, NOWHERE


class HeroDetached(Fact, frozen=True):
    hero: int
    unit: int
    square: Square

    def apply(self, state: State) -> None:
        hero = state.character[self.hero]
        hero.unit, hero.cell = None, state.board.index(self.square)


class HeroMoved(Fact, frozen=True):
    hero: int
    square: Square

    def apply(self, state: State) -> None:
        state.character[self.hero].cell = state.board.index(self.square)


class HeroShot(Fact, frozen=True, kw_only=True):
    hero: int
    by: int
    terms: tuple[Term, ...]
    distance: int
    damage: int
    dc: int


class LeaderAttacked(Fact, frozen=True, kw_only=True):
    hero: int
    unit: int
    unit_damage: int
    damage: int  # To the hero.
    shield: int | None = None  # The hero's own unit, if it takes the blows.

    def apply(self, state: State) -> None:
        if self.damage:
            state.character[self.hero].leaders_faced += (self.unit,)


class SpellCast(Fact, frozen=True, kw_only=True):
    name: str
    coverage: int
    damage: int | None
    level: int | None
    effective: bool


class HeroCaught(Fact, frozen=True):
    """A spell covered a hero's square."""

    hero: int
    damage: int | None


class CommanderDied(Fact, frozen=True, kw_only=True):
    army: int
    commander: int
    successor: int | None
    rating: int  # The army's, from now on.

    def apply(self, state: State) -> None:
        fallen, army = state.character[self.commander], state.army[self.army]
        fallen.alive, fallen.unit, fallen.cell = False, None, NOWHERE
        army.commander, army.rating = self.successor, self.rating


FACTS = (
    HeroAttached,
    HeroDetached,
    HeroMoved,
    HeroShot,
    LeaderAttacked,
    SpellCast,
    HeroCaught,
    CommanderDied,
)
