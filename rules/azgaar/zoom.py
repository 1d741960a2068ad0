"""Zooming in: from regiments to the units of a tactical battle, and from their losses back."""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.azgaar.battle.result import status
from rules.azgaar.battle.state import Unit
from rules.azgaar.cells import FORESTS, HILLS, Biome
from rules.azgaar.forces import Arm, UnitType
from rules.azgaar.places import Place
from rules.engine.play import Outcome
from rules.sheets import Sheet
from rules.words import counted

PLAYABLE = 24  # Units on the board, on both sides together.
SEA = "sea"  # The key of a landscape of open water, in a system that has one.
LARGEST_FACTOR = 10_000
USUAL_TROOPS = 500  # To a unit, at power 1 and the usual population rate.

# The tokens of the designs that suit each arm, best first. Ships have no place on a board.
_TOKENS: dict[Arm, tuple[str, ...]] = {
    Arm.MELEE: ("spear", "sword", "shield", "troopers", "droid", "mech-medium"),
    Arm.RANGED: ("bow", "crossbow", "droid", "troopers", "mech-heavy"),
    Arm.MOUNTED: ("horse", "lance", "vehicle", "mech-light"),
    Arm.MACHINERY: ("crossbow", "giant", "bow", "walker", "vehicle", "mech-assault"),
    Arm.ARMORED: ("lance", "shield", "walker", "vehicle", "mech-heavy"),
    Arm.AVIATION: ("horse", "lance", "vehicle", "mech-light"),
    Arm.MAGICAL: ("skull", "giant", "bow", "droid", "mech-assault"),
}


class Share(NamedTuple):
    """Some troops of one type, and the part of them that their unit lost."""

    troops: int
    lost: Fraction


def suggested_design(kind: UnitType, sheets: Mapping[str, Sheet]) -> str | None:
    """The design of the same name, or else the cheapest that fights in the same way."""
    for name in sheets:
        if name.casefold().removesuffix("s") == kind.name.casefold().removesuffix("s"):
            return name
    tokens = _TOKENS.get(kind.arm, ())
    alike = [name for name, sheet in sheets.items() if sheet.icon in tokens]
    return min(alike, key=lambda n: (tokens.index(sheets[n].icon), sheets[n].price), default=None)


def suggested_scale(kind: UnitType, population_rate: float) -> int:
    """Every unit stands for about the same power. Two figures are exact enough."""
    troops = USUAL_TROOPS * population_rate / 1000 / max(kind.power, 0.1)
    return max(1, int(float(f"{troops:.2g}")))


def unit_count(troops: int, scale: Fraction) -> int:
    """To the nearest unit. Less than half of one makes none, and none is left empty."""
    return min(troops, _nearest(troops / scale))


def playable_factor(pools: Collection[tuple[int, int]]) -> int:
    """The least whole multiple of the table's scales that is playable. Takes (troops, scale)."""

    def fits(factor: int) -> bool:
        counts = (unit_count(troops, Fraction(scale * factor)) for troops, scale in pools)
        return sum(counts) <= PLAYABLE

    return 1 + bisect_left(range(1, LARGEST_FACTOR), True, key=fits)


def detach(regiments: Sequence[int], units: int) -> list[dict[int, int]]:
    """Fill equal units from each regiment's troops in turn. Gives their troops by regiment."""
    size, larger = divmod(sum(regiments), units)
    left, filled = list(regiments), []
    for unit in range(units):
        room, drawn = size + (unit < larger), {}
        for regiment, troops in enumerate(left):
            if taken := min(room, troops):
                drawn[regiment] = taken
                left[regiment] -= taken
                room -= taken
        filled.append(drawn)
    return filled


def part_lost(outcome: Outcome, wounds: int, toughness: int, *, regroups: bool = False) -> Fraction:
    """Where broken units regroup, they lose only their wounds."""
    if outcome in {Outcome.SURRENDERED, Outcome.DESTROYED}:
        return Fraction(1)
    if outcome == Outcome.BROKEN and not regroups:
        return Fraction(1)
    return Fraction(min(max(wounds, 0), toughness), toughness)


def losses(shares: Iterable[Share]) -> int:
    """Rounded once, so that no rounding adds up."""
    return _nearest(sum((share.troops * share.lost for share in shares), Fraction()))


def working(shares: Sequence[Share]) -> str:
    weakened = (each for each in shares if 0 < each.lost < 1)
    terms = [f"{each.lost} of {each.troops:,} in a weakened unit" for each in weakened]
    if fallen := [each.troops for each in shares if each.lost == 1]:
        terms.insert(0, f"{sum(fallen):,} in {counted(len(fallen), 'lost unit')}")
    return " + ".join(terms) or "Its units were unharmed"


def status_of(troops: int, lost: int) -> str:
    """A regiment's losses in the words of its own rules, however they came about."""
    came, left = {"all": troops}, {"all": troops - lost}
    return status(
        Unit(id=0, army=0, name="", icon="", naval=False, supply=0, troops=came, survivors=left)
    )


def landscape_for(place: Place, offered: Sequence[str]) -> str | None:
    """The best of a system's landscapes for this place, or its first if none suits."""
    suits = {
        SEA: place.at_sea,
        "siege": place.fortified,
        "town": place.town,
        "swamp": place.biome == Biome.WETLAND,
        "hills": place.height >= HILLS,
        "forest": place.biome in FORESTS,
        "plain": True,  # Open ground is also the nearest thing to open water.
    }
    suited = [key for key, suitable in suits.items() if suitable and key in offered]
    return next(iter([*suited, *offered]), None)


def board_size(units: int) -> tuple[int, int]:
    """Four squares by three, with at least eight squares to a unit."""
    step = max(4, math.ceil(math.sqrt(units * 8 / 12)))
    return 4 * step, 3 * step


def _nearest(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))
