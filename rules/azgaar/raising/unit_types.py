"""What a unit type may be called and may hold."""

import unicodedata
from collections.abc import Mapping

from rules.azgaar.forces import UnitType
from rules.refusal import Refusal

LIMITS = ("biomes", "states", "cultures", "religions")
LONGEST_NAME = 100
LONGEST_ICON = 16  # In code points, of which one emoji can take ten.
MOST_CREW = MOST_POWER = 1_000_000
MOST_UNIT_TYPES = 200


def normalised(name: str) -> str:
    """As the generator stores it, so that "1st Heavy Foot!" becomes "_1st-heavy-foot"."""
    kept = "".join(
        letter
        for letter in "-".join(name.lower().split())
        if letter in "_-" or unicodedata.category(letter)[0] in "LMN"
    )
    return f"_{kept}" if kept[:1].isdigit() else kept


def label_of(name: str) -> str:
    spaced = name.replace("_", " ").strip() or name
    return spaced[:1].upper() + spaced[1:]


def check_unit_type(unit: UnitType) -> None:
    if not 0 < len(unit.name) <= LONGEST_NAME:
        raise Refusal(f"A unit type's name needs from 1 to {LONGEST_NAME} letters or digits.")
    if not 0 < len(unit.icon) <= LONGEST_ICON:
        raise Refusal("A unit type's icon is an emoji or a few letters.")
    for what, value, least, most in (
        ("rural percentage", unit.rural, 0, 100),
        ("urban percentage", unit.urban, 0, 100),
        ("crew", unit.crew, 1, MOST_CREW),
        ("power", unit.power, 0, MOST_POWER),
    ):
        if not least <= value <= most:
            raise Refusal(f"A unit type's {what} must be from {least} to {most:,}.")


def reassigned(troops: Mapping[str, int], old: str, new: str | None) -> dict[str, int]:
    """The troops with those of one type moved to another, or with None, disbanded."""
    result: dict[str, int] = {}
    for name, count in troops.items():
        heir = new if name == old else name
        if heir is not None:
            result[heir] = result.get(heir, 0) + count
    return result
