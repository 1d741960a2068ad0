"""The rule book's fourteen worked units."""

from rules.money import COIN
from rules.tome import units

FIGURES = ("hp", "damage", "move", "morale", "leader_cr", "levy", "months", "upkeep")
RABBLE = {"conscript": True, "poorly_armed": True}
KNIGHT = {"armor": "heavy", "elite": 1, "mount": "heavy_warhorse", "lancer": True}

WORKED = {
    "U1": ({"race": "human", **RABBLE}, (1, 1, 1, 0, 1, 10, 1, 1)),
    "U2": ({"race": "human", "armor": "medium"}, (3, 2, 1, 1, 2, 60, 1, 6)),
    "U3": ({"race": "elf", "ranged": "longbow"}, (2, 2, 1, 1, 2, 40, 1, 4)),
    "U4": ({"race": "human", "ranged": "longbow"}, (2, 2, 1, 1, 2, 140, 2, 14)),
    "U5": ({"race": "dwarf", "armor": "heavy", "elite": 3}, (7, 2, 1, 1, 2, 140, 2, 14)),
    "U6": ({"race": "human", **KNIGHT}, (7, 7, 1, 1, 7, 590, 6, 59)),
    "U7": (
        {"race": "human", "mount": "light_warhorse", "ranged": "javelin"},
        (3, 5, 2, 1, 5, 250, 3, 25),
    ),
    "U8": (
        {"race": "orc", "armor": "medium", "ranged": "heavy_crossbow"},
        (3, 3, 1, 0, 3, 190, 3, 19),
    ),
    "U9": ({"race": "kobold", **RABBLE}, (1, 1, 1, 0, 1, 10, 1, 1)),
    "U10": ({"race": "gnoll", "conscript": True}, (3, 3, 1, 1, 4, 90, 2, 9)),
    "U11": ({"race": "goblin", "mount": "worg"}, (4, 7, 1, 1, 7, 280, 3, 28)),
    "U12": ({"race": "ogre", "armor": "medium"}, (9, 6, 1, 4, 9, 540, 8, 54)),
    "U13": ({"race": "human_skeleton"}, (2, 1, 1, None, 1, 20, 1, 2)),
    "U14": ({"race": "ghoul"}, (4, 2, 1, None, 3, 80, 1, 8)),
}


def sheet(parts=(), house_rules=None, **design):
    return units.sheet(design, parts, house_rules or {})


def figure(sheet, key):
    return next(figure for figure in sheet.stats + sheet.costs if figure.key == key)


def value(key, **design):
    """One figure of a design, with money in coins."""
    number = figure(sheet(**design), key).value
    return number / COIN if key in {"levy", "upkeep"} else number
