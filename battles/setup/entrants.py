"""Who is asked to a battle."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from battles.models import Force
from campaign.models import Faction
from military.models import Army
from rules.board import Square
from rules.engine.play import Temperament
from units.models import Design


@dataclass(frozen=True)
class Enemy:
    """An army to be raised on the spot, in a faction that keeps no books."""

    name: str
    designs: Mapping[Design, int]
    rating: int = 1
    faction: Faction | None = None  # None founds a faction of the same name.


@dataclass(frozen=True)
class Entrant:
    army: Army | Enemy
    side: int
    squares: Mapping[int, Square] = field(default_factory=dict)  # By unit id.
    control: Force.Control = Force.Control.GM
    temperament: Temperament = Temperament.BALANCED
    hidden: Set[int] = frozenset()  # The ids of the units that wait in reserve.
