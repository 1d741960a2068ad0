"""The columns of a Tome roster. This module satisfies `rules.rosters.interface.RosterRules`."""

from collections.abc import Mapping, Sequence

from rules.questions import Answer, Answers, Kind, Question
from rules.rosters.interface import Column, in_coins
from rules.sheets import Part, Sheet
from rules.tome.units import design_questions
from rules.tome.units.designs import FINISHED_STATS, NO_MORALE

_ALIASES = {
    "race": ("Species", "Creature", "Ancestry"),
    "elite": ("Elite level", "Elite bonus"),
    "conscript": ("Conscript", "Conscripted"),
    "armor": ("Armor", "Armor type", "Armour type"),
    "ranged": ("Ranged", "Missile", "Missile weapon"),
    "mount": ("Mounts", "Steed"),
    "lancer": ("Lancer", "Lance", "Lances"),
    "abilities": ("Ability", "Special abilities"),
    "hp": ("Hit points", "Health"),
    "damage": ("Dmg", "Melee damage"),
    "move": ("Movement", "Mv"),
    "dr": ("Damage reduction",),
    "leader_cr": ("CR",),
    "levy": ("Cost", "Price", "Levy cost"),
    "months": ("Months", "Training time"),
    "upkeep": ("Pay", "Wages", "Monthly upkeep"),
}
_SYNONYMS: dict[str, dict[str, Answer]] = {
    "race": {
        "Elves": "elf",
        "Elven": "elf",
        "Half-elves": "half_elf",
        "Dwarves": "dwarf",
        "Dwarven": "dwarf",
        "Skeleton": "human_skeleton",
        "Skeletons": "human_skeleton",
        "Zombie": "human_zombie",
        "Zombies": "human_zombie",
    },
    "armor": {
        **dict.fromkeys(["Light", "Light armour", "Light armor", "Unarmoured", "Unarmored"]),
        **dict.fromkeys(["Medium armour", "Medium armor"], "medium"),
        **dict.fromkeys(["Heavy armour", "Heavy armor"], "heavy"),
    },
    "mount": {"Foot": None, "On foot": None},
    # One hyphen is how people leave a cell empty. Two are the rule book's "no Morale".
    "morale": {"-": None},
}
_SUFFIXES = {
    "levy": ("gp",),
    "upkeep": ("/month", "gp"),
    "months": ("months", "month"),
    "ranged_damage": ("/set",),
}
# The designer asks this only once the GM has made an ability, but a file may name some sooner.
_NO_ABILITIES = Question("abilities", "Abilities", Kind.ANY_OF, default=[], optional=True)

_HEADINGS = (
    "Name,Faction,Army,Count,Status,Months left,Race,Armour,Elite,Conscripts,Poorly armed,"
    "Mount,Lancers,Ranged weapon,Abilities,HP,Damage,Move,Morale"
)
TEMPLATE = [
    dict(zip(_HEADINGS.split(","), row.split(","), strict=True))
    for row in (
        "Pikes,Duchy of Arden,Home Guard,3,Trained,,Human,Medium,,,,,,,,,,,",
        "Militia,Duchy of Arden,Home Guard,2,Trained,,Human,,,yes,yes,,,,,,,,",
        "Longbows,Duchy of Arden,,1,New,,Elf,,,,,,,Longbow,,,,,",
        "Knights,Duchy of Arden,,1,Part-trained,2,Human,Heavy,1,,,Heavy warhorse,yes,,,,,,",
        "Orc Raiders,Ashen Horde,Vanguard,4,Trained,,Orc,Medium,,,,,,,,,,,",
        "Clay Sentinels,Ashen Horde,Vanguard,1,Trained,,,,,,,,,,,8,3,1,--",
    )
]


def columns(parts: Sequence[Part]) -> Sequence[Column]:
    questions = {question.key: question for question in design_questions(parts)}
    questions.setdefault("abilities", _NO_ABILITIES)
    return [
        Column(question, _ALIASES.get(key, ()), _SYNONYMS.get(key, {}), _SUFFIXES.get(key, ()))
        for key, question in questions.items()
    ]


def figures(sheet: Sheet) -> Answers:
    stats = {figure.key: figure.value for figure in sheet.stats}
    return {
        **{key: stats.get(key) for key in ("hp", "damage", "move", "dr", "leader_cr")},
        "morale": NO_MORALE if stats["morale"] is None else str(stats["morale"]),
        "ranged_damage": stats.get("ranged"),
        "levy": sheet.price,
        "months": sheet.training.months,
        "upkeep": sheet.pay,
    }


def without_worked_figures(design: Answers, sheet: Sheet) -> Answers:
    by_hand = {figure.key for figure in sheet.stats + sheet.costs if figure.overridden}
    if "ranged" in by_hand:
        by_hand.add("ranged_damage")
    if design["race"] is None:
        by_hand |= {*FINISHED_STATS, "dr"}
    return {**design, **dict.fromkeys(figures(sheet).keys() - by_hand)}


def summary(sheet: Sheet) -> Mapping[str, int | float | None]:
    stats = {figure.key: figure.value for figure in sheet.stats}
    return {
        **{key: stats[key] for key in ("hp", "damage", "move", "morale", "leader_cr")},
        "levy": in_coins(sheet.price),
        "months": sheet.training.months,
        "upkeep": in_coins(sheet.pay),
    }
