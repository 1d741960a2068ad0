"""What the GM decides about a mission without dice."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from rules.battletech.missions.tables import Formation
from rules.missions import Stock
from rules.questions import Answers, Choice, Kind, Question

MOST_SCATTERED = 12
ENEMY = "The enemy: faction, size and role"
GROUND = "The ground: map, buildings, trees and markers"


class Power(NamedTuple):
    name: str
    formation: Formation
    clan: bool = False


POWERS = {
    "inner_sphere": Power("Inner Sphere", Formation.LANCE),
    "clan": Power("Clan", Formation.STAR, clan=True),
    "comstar": Power("ComStar", Formation.LEVEL_II),
    "blake": Power("Word of Blake", Formation.LEVEL_II),
}


class Choices(Struct, frozen=True, kw_only=True):
    power: str = "inner_sphere"
    formations: int = 1
    rolled_skills: bool = True
    swapped: bool = False
    whole_map: str | None = None
    sheets: int = 3
    buildings: int = 0
    trees: int = 0
    markers: int = 0

    @classmethod
    def of(cls, answers: Answers) -> "Choices":
        return msgspec.convert(dict(answers), cls)


def questions(stock: Stock) -> list[Question]:
    usual = Choices()

    def number(key: str, label: str, section: str, span: range, hint: str = "") -> Question:
        default = getattr(usual, key)
        return Question(
            key, label, Kind.NUMBER, hint, default, (), span[0], span[-1], section=section
        )

    few, scattered = range(1, 4), range(MOST_SCATTERED + 1)
    return [
        Question(
            "power",
            "Faction",
            Kind.ONE_OF,
            default=usual.power,
            choices=tuple(Choice(key, power.name) for key, power in POWERS.items()),
            section=ENEMY,
        ),
        number("formations", "Formations", ENEMY, few, "Three lances make a company."),
        Question(
            "rolled_skills",
            "Roll each pilot's skill",
            Kind.FLAG,
            "Otherwise every enemy is 4/5.",
            usual.rolled_skills,
            section=ENEMY,
        ),
        Question(
            "swapped",
            "Swap the roles",
            Kind.FLAG,
            "You start where the enemy would, with its aim.",
            usual.swapped,
            section=ENEMY,
        ),
        Question(
            "whole_map",
            "Map",
            Kind.ONE_OF,
            choices=tuple(Choice(each.key, each.name) for each in stock.maps),
            optional=True,
            blank_label="Rolled sheets",
            section=GROUND,
        ),
        number("sheets", "Sheets to hand", GROUND, few, "Three at most."),
        number("buildings", "Extra buildings", GROUND, scattered),
        number("trees", "Extra trees", GROUND, scattered),
        number("markers", "Markers", GROUND, scattered, "For a story of your own."),
    ]
