"""What is shown in the board's place, when two sides each fight as one."""

from collections.abc import Iterable

from msgspec import Struct

from rules.engine.play import Action
from rules.glossary import Term
from rules.working import Figure


class Count(Struct, frozen=True):
    """The troops of one kind."""

    kind: str
    came: int
    left: int

    @property
    def fell(self) -> int:
        return self.came - self.left


def total_of(counts: Iterable[Count]) -> Count:
    every = list(counts)
    return Count("All", sum(each.came for each in every), sum(each.left for each in every))


class Body(Struct, frozen=True, kw_only=True):
    """One unit, by the kinds of troops that it brought."""

    unit: int
    army: int
    name: str
    condition: str
    troops: tuple[Count, ...]

    @property
    def total(self) -> Count:
        return total_of(self.troops)


class Front(Struct, frozen=True, kw_only=True):
    """One side."""

    side: int
    title: str  # Such as "Attackers".
    stance: str  # What it does next, such as "Skirmish". Empty before the fighting.
    figures: tuple[Figure, ...]
    troops: tuple[Count, ...]
    bodies: tuple[Body, ...]
    # Rulings that the GM makes in one click.
    stances: tuple[Action, ...] = ()  # The label of the present one is `stance`.
    rulings: tuple[Action, ...] = ()

    @property
    def total(self) -> Count:
        return total_of(self.troops)


class FaceOff(Struct, frozen=True, kw_only=True):
    title: str  # Such as "Siege".
    explanation: str
    fronts: tuple[Front, Front]
    terms: tuple[Term, ...] = ()  # What each stance means.
