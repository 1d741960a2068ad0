"""The Fight for Relay Nine: a battle for the demo, for simulations and for tests."""

from itertools import count

from msgspec import Struct

from rules.board import Square
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.questions import Answers, defaults
from rules.swrpg import house_rules, units
from rules.swrpg.maps import RELAY_STATION
from rules.swrpg.units import STARTER_DESIGNS

NAME = "The Fight for Relay Nine"
MAP = RELAY_STATION
PARTICULARS: Answers = {"objectives": 2}


class Troops(Struct, frozen=True):
    name: str
    design: Answers
    square: Square


class SampleArmy(Struct, frozen=True):
    name: str
    colour: str
    troops: tuple[Troops, ...]


def _starter(name: str, square: Square) -> Troops:
    return Troops(name, STARTER_DESIGNS[name], square)


ARMIES = (
    SampleArmy(
        "The Tessaly Volunteers",
        "#2457a6",
        (
            _starter("Line Troopers", (3, 6)),
            _starter("Armoured Transport", (4, 7)),
            _starter("Boarding Marines", (5, 6)),
            Troops(
                "Ridge Rangers",
                {"size": 3, "quality": 3, "armament": 3, "guerrilla": 1, "at_launcher": 1},
                (6, 6),
            ),
        ),
    ),
    SampleArmy(
        "Combine Security",
        "#b23a28",
        (
            _starter("Repulsor Tanks", (3, 1)),
            _starter("Security Droids", (4, 1)),
            Troops(
                "Pit Wardens",
                {"size": 3, "quality": 3, "armament": 3, "dig_in": True, "fortify": True},
                (5, 1),
            ),
            _starter("Hunter Droids", (6, 1)),
        ),
    ),
)


def setup() -> Setup:
    rules, ids = defaults(house_rules.QUESTIONS), count(1)

    def mustered(troops: Troops) -> UnitSetup:
        sheet = units.sheet(troops.design, (), rules)
        return UnitSetup(
            id=next(ids),
            name=troops.name,
            profile=sheet.profile,
            icon=sheet.icon,
            tags=sheet.tags,
            square=troops.square,
        )

    armies = tuple(
        ArmySetup(
            id=number,
            name=army.name,
            side=number,
            colour=army.colour,
            units=tuple(map(mustered, army.troops)),
        )
        for number, army in enumerate(ARMIES, 1)
    )
    return Setup(armies=armies, board=MAP.board, house_rules=rules, particulars=dict(PARTICULARS))
