"""What the GM chooses when designing a unit."""

import re
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from rules.answers import BadAnswer, completed
from rules.money import COIN
from rules.overrides import override_question
from rules.questions import Answers, Choice, Kind, Question
from rules.sheets import Part
from rules.tome.units.parts import WEAPON_CHOICES, Catalogue, OwnAbility
from rules.tome.units.tables import ARMOUR, ICONS, WEAPONS, Armour, Mount, Race, Weapon
from rules.words import listed

NO_MORALE = "--"
FINISHED_STATS = {"hp": "HP", "damage": "Damage", "move": "Move", "morale": "Morale"}

STARTER_DESIGNS: Mapping[str, Answers] = {
    "Militia": {"race": "human", "conscript": True, "poorly_armed": True},
    "Pikes": {"race": "human", "armor": "medium", "icon": "spear"},
    "Guards": {"race": "dwarf", "armor": "heavy", "elite": 3},
    "Longbows": {"race": "elf", "ranged": "longbow"},
    "Crossbows": {"race": "human", "armor": "medium", "ranged": "heavy_crossbow"},
    "Outriders": {"race": "human", "mount": "light_warhorse", "ranged": "javelin"},
    "Knights": {
        "race": "human",
        "armor": "heavy",
        "elite": 1,
        "mount": "heavy_warhorse",
        "lancer": True,
    },
    "Orc Raiders": {"race": "orc", "armor": "medium"},
    "Worg Riders": {"race": "goblin", "mount": "worg"},
    "Skeletons": {"race": "human_skeleton"},
}


class Overrides(Struct, frozen=True):
    """The figures that the GM has set by hand."""

    hp: int | None
    damage: int | None
    move: int | None
    morale: int | str | None  # The only text is `NO_MORALE`.
    dr: int | None
    ranged_damage: int | None
    leader_cr: int | None
    levy: int | None
    months: int | None
    upkeep: int | None


class Training(Struct, frozen=True):
    elite: int
    conscript: bool
    poorly_armed: bool
    lancer: bool


class Design(Struct, frozen=True, kw_only=True):
    """A design's answers, checked, with every key looked up."""

    race: Race | None
    armour: Armour | None
    mount: Mount | None
    weapon: Weapon | None
    free_weapon: bool
    training: Training
    abilities: tuple[OwnAbility, ...]
    gargantuan: bool
    mindless: bool
    icon: str
    overrides: Overrides

    @classmethod
    def of(cls, design: Answers, parts: Sequence[Part]) -> "Design":
        catalogue = Catalogue.of(parts)
        answers = completed(_questions(catalogue), design)
        answers["morale"] = _morale(answers["morale"])
        _check_choices_agree(answers)
        race = catalogue.races.get(str(answers["race"]))
        bought = msgspec.convert(answers.get("abilities", []), set[str])
        return cls(
            race=race,
            armour=ARMOUR.get(str(answers["armor"])),
            mount=catalogue.mounts.get(str(answers["mount"])),
            weapon=WEAPONS.get(str(answers["ranged"])),
            free_weapon=race is not None and answers["ranged"] in race.free_ranged,
            training=msgspec.convert(answers, Training),
            abilities=tuple(
                ability
                for key, ability in catalogue.abilities.items()
                if key in bought or ability.is_natural_to(race)
            ),
            gargantuan=bool(answers["gargantuan"] or (race and race.gargantuan)),
            mindless=bool(answers["mindless"] or (race and race.mindless)),
            icon=str(answers["icon"] or ""),
            overrides=msgspec.convert(answers, Overrides),
        )


def _morale(answer: object) -> int | str | None:
    if answer is None:
        return None
    text = str(answer).strip()
    # Spreadsheets and phones turn two hyphens into a dash.
    if not text.strip("-–−\N{EM DASH}"):
        return NO_MORALE
    if number := re.fullmatch(r"\+?(\d{1,2})([.,]0+)?", text):
        return int(number[1])
    raise BadAnswer("morale", f"Morale must be from 0 to 99, or {NO_MORALE} for none.")


def _check_choices_agree(answers: Answers) -> None:
    if answers["race"] is None:
        if missing := [name for key, name in FINISHED_STATS.items() if answers[key] is None]:
            raise BadAnswer("race", f"Choose a race, or give the unit's {listed(missing)}.")
    elif answers["lancer"] and answers["mount"] is None:
        raise BadAnswer("lancer", "Lancers need a mount.")
    if answers["ranged_damage"] is not None and answers["ranged"] is None:
        raise BadAnswer("ranged_damage", "Ranged damage needs a ranged weapon, to set its range.")


def design_questions(parts: Sequence[Part]) -> Sequence[Question]:
    return _questions(Catalogue.of(parts))


def _questions(catalogue: Catalogue) -> list[Question]:
    abilities = Question(
        "abilities",
        "Abilities",
        Kind.ANY_OF,
        "Each adds 100 to the levy, unless it is natural to the race.",
        default=[],
        choices=_choices(catalogue.abilities),
        optional=True,
    )
    sections = {
        "Troops": [
            Question(
                "race",
                "Race",
                Kind.ONE_OF,
                "A unit has 20 members.",
                default="human",
                choices=_choices(catalogue.races),
                optional=True,
                blank_label="None: finished stats",
            ),
            Question("elite", "Elite", Kind.NUMBER, "Adds up to 3 HP.", default=0, maximum=3),
            _flag("conscript", "Conscripts", "−1 HP and −1 Morale."),
            _flag("gargantuan", "Gargantuan", "One creature, which never shares its square."),
        ],
        "Equipment": [
            _one_of("armor", "Armour", _ARMOUR_CHOICES, "Light or none"),
            _one_of("ranged", "Ranged weapon", WEAPON_CHOICES, "None"),
            _one_of("mount", "Mount", _choices(catalogue.mounts), "On foot"),
            _one_of("icon", "Token", tuple(Choice(key, key.title()) for key in ICONS), "Automatic"),
            _flag("lancer", "Lancers", "Riders who take no damage from their own Charge."),
            _flag("poorly_armed", "Poorly armed", "−1 Damage."),
            *([abilities] if abilities.choices else []),
        ],
        "Overrides": _OVERRIDES,
    }
    return [
        msgspec.structs.replace(question, section=section)
        for section, questions in sections.items()
        for question in questions
    ]


def _choices(table: Mapping[str, Race | Mount | OwnAbility]) -> tuple[Choice, ...]:
    choices = [Choice(key, entry.name) for key, entry in table.items()]
    return tuple(sorted(choices, key=lambda choice: choice.label.casefold()))


def _flag(key: str, label: str, help: str) -> Question:
    return Question(key, label, Kind.FLAG, help, default=False)


def _one_of(key: str, label: str, choices: tuple[Choice, ...], blank: str) -> Question:
    return Question(key, label, Kind.ONE_OF, choices=choices, optional=True, blank_label=blank)


_ARMOUR_CHOICES = tuple(Choice(key, armour.name) for key, armour in ARMOUR.items())
_MOST_COST = 10_000_000 * COIN
_OVERRIDES = [
    override_question("hp", "HP", minimum=1),
    override_question("damage", "Damage", minimum=1),
    override_question("move", "Move", minimum=1, maximum=99),
    override_question(
        "morale", "Morale", Kind.TEXT, help=f"Type {NO_MORALE} for a unit that never routs."
    ),
    override_question("dr", "DR", maximum=99),
    override_question("ranged_damage", "Ranged damage", minimum=1),
    override_question("leader_cr", "Leader CR"),
    override_question("levy", "Levy", Kind.MONEY, maximum=_MOST_COST),
    override_question("months", "Training months", minimum=1),
    override_question("upkeep", "Upkeep", Kind.MONEY, maximum=_MOST_COST),
    _flag("mindless", "Mindless", "Has no Morale, and never deserts."),
]
