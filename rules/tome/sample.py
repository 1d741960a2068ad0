"""The Toll House at Barrow Ford: a battle for the demo, for simulations and for tests."""

from itertools import count

from msgspec import Struct

from rules.board import Square
from rules.engine.setup import ArmySetup, CharacterSetup, Setup, UnitSetup
from rules.questions import Answers, defaults
from rules.tome import house_rules, units
from rules.tome.maps import BARROW_FORD
from rules.words import ordinal

NAME = "The Toll House at Barrow Ford"
STORY = "A necromancer has seized the toll house. The Margrave's column comes to take it back."
MAP = BARROW_FORD


class Troops(Struct, frozen=True):
    """The units of one design: one for each square."""

    name: str
    design: Answers
    squares: tuple[Square, ...]

    @property
    def units(self) -> list[tuple[str, Square]]:
        if len(self.squares) == 1:
            return [(self.name, self.squares[0])]
        return [(f"{ordinal(n)} {self.name}", square) for n, square in enumerate(self.squares, 1)]


class SampleArmy(Struct, frozen=True):
    name: str
    colour: str
    commander: str
    rating: int
    troops: tuple[Troops, ...]


_KNIGHTS: Answers = {
    "race": "human",
    "armor": "heavy",
    "elite": 1,
    "mount": "heavy_warhorse",
    "lancer": True,
}

ARMIES = (
    SampleArmy(
        "The Margrave's Column",
        "#2457a6",
        "Margrave Ysolde Harrow",
        3,
        (
            Troops("Knights", _KNIGHTS, ((3, 10), (7, 10))),
            Troops(
                "Dwarven Guard",
                {"race": "dwarf", "armor": "heavy", "elite": 3},
                ((8, 10), (4, 10), (5, 10)),
            ),
            Troops("Footmen", {"race": "human", "armor": "medium"}, ((6, 10),)),
            Troops(
                "Outriders",
                {"race": "human", "mount": "light_warhorse", "ranged": "javelin"},
                ((9, 10),),
            ),
            Troops("Elven Longbowmen", {"race": "elf", "ranged": "longbow"}, ((7, 11), (8, 11))),
        ),
    ),
    SampleArmy(
        "The Barrow Host",
        "#b23a28",
        "Oszric the Pale",
        2,
        (
            Troops(
                "Hobgoblin Crossbows",
                {"race": "hobgoblin", "armor": "medium", "ranged": "heavy_crossbow"},
                ((6, 2),),
            ),
            Troops("Skeletons", {"race": "human_skeleton"}, ((5, 2),)),
            Troops("Zombies", {"race": "human_zombie"}, ((7, 2),)),
            Troops("Gnoll Reavers", {"race": "gnoll", "armor": "medium"}, ((5, 1),)),
            Troops("Hobgoblin Shields", {"race": "hobgoblin", "armor": "heavy"}, ((7, 1),)),
            Troops("Ghoul Pack", {"race": "ghoul"}, ((4, 2), (3, 2), (9, 2), (8, 2))),
        ),
    ),
)


def setup(changes: Answers | None = None) -> Setup:
    """The battle as written, or with these house rules changed."""
    rules = defaults(house_rules.QUESTIONS) | dict(changes or {})
    ids = count(1)
    armies = []
    for number, army in enumerate(ARMIES, 1):
        mustered = []
        for troops in army.troops:
            sheet = units.sheet(troops.design, (), rules)
            mustered += [
                UnitSetup(
                    id=next(ids),
                    name=name,
                    profile=sheet.profile,
                    icon=sheet.icon,
                    tags=sheet.tags,
                    square=square,
                )
                for name, square in troops.units
            ]
        commander = CharacterSetup(
            id=number, name=army.commander, rating=army.rating, commands=True
        )
        armies.append(
            ArmySetup(
                id=number,
                name=army.name,
                side=number,
                colour=army.colour,
                units=tuple(mustered),
                characters=(commander,),
            )
        )
    return Setup(armies=tuple(armies), board=MAP.board, house_rules=rules)
