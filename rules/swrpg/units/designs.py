"""What the GM chooses when designing a unit."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.answers import BadAnswer, completed
from rules.money import COIN
from rules.overrides import override_question
from rules.questions import Answers, Choice, Hint, Kind, Question
from rules.sheets import Part
from rules.swrpg.effects import Hook, Talent, UnitKind
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Knack
from rules.swrpg.talents import TALENTS, surcharge_of
from rules.swrpg.units.effect_questions import choices_of
from rules.swrpg.units.own_talents import catalogue

CHARACTERISTICS = ("size", "quality", "armament")
TALENTS_SECTION = "Talents"
ICONS = ("troopers", "droid", "vehicle", "walker")


class Overrides(Struct, frozen=True):
    """The figures that the GM has set by hand."""

    strength: int | None
    morale: int | None
    loss_threshold: int | None
    move: int | None
    price: int | None
    days: int | None
    pay: int | None


class Design(Struct, frozen=True, kw_only=True):
    """A design's answers, checked, with every talent looked up."""

    size: int
    quality: int
    armament: int
    kind: UnitKind
    armor: int | None  # None is the usual for its kind.
    defense: int
    commander: str | None
    leadership: int
    icon: str | None
    talents: tuple[Knack, ...]
    overrides: Overrides

    @classmethod
    def of(cls, given: Answers, parts: Sequence[Part], house_rules: HouseRules) -> "Design":
        talents = catalogue(parts)
        answers = completed(_limited(_questions(talents), talents, house_rules), given)
        knacks = [
            Knack(_priced(talent, house_rules), int(rank) if talent.ranked else 1)
            for key, talent in talents.items()
            if isinstance(rank := answers[key], int) and rank
        ]
        design = msgspec.convert({**answers, "talents": knacks, "overrides": answers}, cls)
        design._check_needs()
        return design

    @property
    def has_morale(self) -> bool:
        return not self.talents_with(Hook.NO_MORALE)

    def talents_with(self, hook: Hook) -> list[str]:
        talents = (knack.talent for knack in self.talents)
        return [one.name for one in talents if any(e.hook is hook for e in one.effects)]

    def _check_needs(self) -> None:
        talents = {knack.talent.key: knack.talent for knack in self.talents}
        for key, talent in talents.items():
            if talent.needs and talent.needs not in talents:
                raise BadAnswer(key, f"{talent.name} needs {TALENTS[talent.needs].name}.")


def design_questions(parts: Sequence[Part]) -> Sequence[Question]:
    return _questions(catalogue(parts))


def _priced(talent: Talent, house_rules: HouseRules) -> Talent:
    if talent.key not in TALENTS:
        return talent
    return replace(talent, surcharge=surcharge_of(talent.key, house_rules))


def _limited(
    questions: Sequence[Question], talents: Mapping[str, Talent], house_rules: HouseRules
) -> list[Question]:
    """The form allows whatever any campaign might. These allow what this one does."""
    limits = {
        **dict.fromkeys(CHARACTERISTICS, house_rules.most_characteristic),
        **dict.fromkeys(talents, house_rules.most_rank),
        "armor": house_rules.most_armor,
        "defense": house_rules.most_defense,
        "leadership": house_rules.most_leadership,
    }
    return [replace(one, maximum=limits.get(one.key, one.maximum)) for one in questions]


def _questions(talents: Mapping[str, Talent]) -> list[Question]:
    by_name = sorted(talents.values(), key=lambda talent: talent.name.casefold())
    return [*_UNIT, *map(_talent_question, by_name), *_OVERRIDES]


def _talent_question(talent: Talent) -> Question:
    kind, none = (Kind.NUMBER, None) if talent.ranked else (Kind.FLAG, False)
    return Question(
        talent.key,
        talent.name,
        kind,
        talent.description,
        default=none,
        optional=talent.ranked,
        blank_label="No ranks",
        section=TALENTS_SECTION,
    )


def _characteristic(key: str, help: str, hint: str) -> Question:
    """S2-S5."""
    return Question(key, key.capitalize(), Kind.NUMBER, help, 3, minimum=1, hint=Hint(6, hint))


_SECTIONS = {
    "Characteristics": (
        _characteristic(
            "size",
            "1 is a squad or one vehicle, and 5 a battalion.",
            "Size 6 or more is allowed, but consider splitting the unit.",
        ),
        _characteristic(
            "quality",
            "1 is conscripts, and 5 cyborg killers.",
            "Quality 6 or more is for the very best, such as Jedi.",
        ),
        _characteristic(
            "armament",
            "1 is makeshift arms, and 5 bespoke heavy weapons.",
            "Armament 6 or more is for supernatural or experimental weapons.",
        ),
    ),
    "Kind and protection": (
        Question("kind", "Kind", Kind.ONE_OF, default="infantry", choices=choices_of(UnitKind)),
        Question(
            "armor",
            "Armor",
            Kind.NUMBER,
            "Comes off the Losses of each hit.",
            optional=True,
            blank_label="Usual for its kind",
        ),
        Question("defense", "Defense", Kind.NUMBER, "Setbacks on Attacks against it.", 0),
        Question(
            "icon",
            "Token",
            Kind.ONE_OF,
            choices=tuple(Choice(key, key.capitalize()) for key in ICONS),
            optional=True,
            blank_label="Automatic",
        ),
    ),
    "Command": (
        Question("commander", "Commander", Kind.TEXT, "A name, if you like.", optional=True),
        Question("leadership", "Leadership", Kind.NUMBER, "Each rank upgrades one of its dice.", 0),
    ),
}
_UNIT = [replace(one, section=title) for title, asked in _SECTIONS.items() for one in asked]
_MOST_COST = 1_000_000_000 * COIN
_OVERRIDES = (
    override_question("strength", "Strength", minimum=1, maximum=20),
    override_question("morale", "Morale", minimum=1, help="A Droid has none."),
    override_question("loss_threshold", "Loss Threshold", minimum=1),
    override_question("move", "Move", minimum=1, maximum=20),
    override_question("price", "Price", Kind.MONEY, maximum=_MOST_COST),
    override_question("days", "Training days", maximum=9_999),
    override_question("pay", "Monthly pay", Kind.MONEY, maximum=_MOST_COST),
)
