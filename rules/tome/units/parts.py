"""The GM's own races, mounts and abilities, and the catalogue that they join."""

from collections.abc import Sequence
from fractions import Fraction

import msgspec
from msgspec import Struct

from rules.answers import completed
from rules.questions import Answer, Choice, Kind, Question
from rules.sheets import Part, PartKind
from rules.tome.units.tables import MOUNTS, RACES, WEAPONS, Mount, Race

WEAPON_CHOICES = tuple(Choice(key, weapon.name) for key, weapon in WEAPONS.items())

_BODY = (
    Question("hit_dice", "Hit Dice", Kind.NUMBER, default=1, minimum=1, maximum=99),
    Question("base_attack", "Base attack bonus", Kind.NUMBER, default=1, maximum=99),
    Question("strength", "Strength", Kind.NUMBER, default=10, minimum=1, maximum=99),
    Question("speed", "Speed", Kind.NUMBER, "In feet, on land and without armour.", default=30),
)

RACE = PartKind(
    "race",
    "Race",
    (
        *_BODY,
        Question(
            "intelligence",
            "Intelligence",
            Kind.NUMBER,
            "Leave empty for a creature with no score.",
            default=10,
            minimum=1,
            maximum=99,
            optional=True,
        ),
        Question("wisdom", "Wisdom", Kind.NUMBER, default=10, minimum=1, maximum=99),
        Question("cr", "Challenge Rating", Kind.NUMBER, "A fraction counts as 0.", 0, maximum=99),
        Question("dr", "Damage reduction", Kind.NUMBER, "As in its stat block.", 0, maximum=99),
        Question("speaks", "Has a language", Kind.FLAG, default=True),
        Question("mindless", "Mindless", Kind.FLAG, default=False),
        Question("undead", "Undead", Kind.FLAG, default=False),
        Question("gargantuan", "Gargantuan or larger", Kind.FLAG, default=False),
        Question(
            "free_ranged",
            "Natural weapons of the race",
            Kind.ANY_OF,
            "These add nothing to the levy, like an elf's longbow.",
            default=[],
            choices=WEAPON_CHOICES,
            optional=True,
        ),
    ),
)
MOUNT = PartKind("mount", "Mount", _BODY)
ABILITY = PartKind(
    "ability",
    "Ability",
    (
        Question("text", "What it does", Kind.TEXT, "Shown on the unit's card.", optional=True),
        Question("needs_set", "Works only while Set or Fortified", Kind.FLAG, default=False),
        Question(
            "natural_to",
            "Natural to",
            Kind.TEXT,
            "The names of races, with commas between. Their units always have it, free.",
            optional=True,
        ),
    ),
)
PART_KINDS = (RACE, MOUNT, ABILITY)


class OwnAbility(Struct, frozen=True):
    name: str
    text: str | None
    needs_set: bool
    natural_to: str | None

    def is_natural_to(self, race: Race | None) -> bool:
        names = {name.strip().casefold() for name in (self.natural_to or "").split(",")}
        return race is not None and race.name.casefold() in names


class Catalogue(Struct, frozen=True):
    """Everything that a campaign's designs can name, by key."""

    races: dict[str, Race]
    mounts: dict[str, Mount]
    abilities: dict[str, OwnAbility]

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Catalogue":
        races = msgspec.convert(
            _fields(parts, RACE), dict[str, Race], dec_hook=lambda _, cr: Fraction(cr)
        )
        mounts = msgspec.convert(_fields(parts, MOUNT), dict[str, Mount])
        abilities = msgspec.convert(_fields(parts, ABILITY), dict[str, OwnAbility])
        return cls(RACES | races, MOUNTS | mounts, abilities)


def _fields(parts: Sequence[Part], kind: PartKind) -> dict[str, dict[str, Answer]]:
    return {
        part.key: completed(kind.questions, part.answers) | {"name": part.name}
        for part in parts
        if part.kind == kind.key
    }
