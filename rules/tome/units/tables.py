"""The races, mounts, armour and weapons that a unit is built from.

The creatures' figures are Open Game Content from the d20 System Reference Document 3.5.
"""

from fractions import Fraction

from msgspec import Struct


class Race(Struct, frozen=True):
    name: str
    hit_dice: int
    base_attack: int
    strength: int
    intelligence: int | None
    wisdom: int
    speed: int  # In feet, on land.
    cr: Fraction
    dr: int = 0  # On the d20 scale.
    large: bool = False
    gargantuan: bool = False
    mindless: bool = False
    undead: bool = False
    speaks: bool = True
    free_ranged: tuple[str, ...] = ()


class Mount(Struct, frozen=True):
    name: str
    hit_dice: int
    base_attack: int
    strength: int
    speed: int


class Armour(Struct, frozen=True):
    name: str
    hp: int


class Weapon(Struct, frozen=True):
    name: str
    feet: int  # Its range increment.
    cap: int  # Its longest range, in squares.
    adds_strength: bool
    needs_set: bool
    icon: str


# R2: a race with one Hit Die is a 1st-level warrior, with scores of 10 + its racial adjustment.
RACES = {
    "human": Race("Human", 1, 1, 10, 10, 10, 30, Fraction(1, 2)),
    "half_orc": Race("Half-orc", 1, 1, 12, 8, 10, 30, Fraction(1, 2)),
    "half_elf": Race("Half-elf", 1, 1, 10, 10, 10, 30, Fraction(1, 2)),
    "elf": Race("Elf", 1, 1, 10, 10, 10, 30, Fraction(1, 2), free_ranged=("longbow", "shortbow")),
    "drow": Race("Drow", 1, 1, 10, 12, 10, 30, Fraction(1), free_ranged=("hand_crossbow",)),
    "dwarf": Race("Dwarf", 1, 1, 10, 10, 10, 20, Fraction(1, 2)),
    "duergar": Race("Duergar", 1, 1, 10, 10, 10, 20, Fraction(1)),
    "gnome": Race("Gnome", 1, 1, 8, 10, 10, 20, Fraction(1, 2)),
    "halfling": Race("Halfling", 1, 1, 8, 10, 10, 20, Fraction(1, 2)),
    "orc": Race("Orc", 1, 1, 14, 8, 8, 30, Fraction(1, 2)),
    "goblin": Race("Goblin", 1, 1, 8, 10, 10, 30, Fraction(1, 3)),
    "hobgoblin": Race("Hobgoblin", 1, 1, 10, 10, 10, 30, Fraction(1, 2)),
    "kobold": Race("Kobold", 1, 1, 6, 10, 10, 30, Fraction(1, 4)),
    "bugbear": Race("Bugbear", 3, 2, 15, 10, 10, 30, Fraction(2)),
    "gnoll": Race("Gnoll", 2, 1, 15, 8, 11, 30, Fraction(1)),
    "lizardfolk": Race("Lizardfolk", 2, 1, 13, 9, 10, 30, Fraction(1)),
    "troglodyte": Race("Troglodyte", 2, 1, 10, 8, 10, 30, Fraction(1)),
    "sahuagin": Race("Sahuagin", 2, 2, 14, 14, 13, 30, Fraction(2)),
    "grimlock": Race("Grimlock", 2, 2, 15, 10, 8, 30, Fraction(1)),
    "centaur": Race("Centaur", 4, 4, 18, 8, 13, 50, Fraction(3), large=True),
    "minotaur": Race("Minotaur", 6, 6, 19, 7, 10, 30, Fraction(4), large=True),
    "ogre": Race("Ogre", 4, 3, 21, 6, 10, 40, Fraction(3), large=True),
    "troll": Race("Troll", 6, 4, 23, 6, 9, 30, Fraction(5), large=True),
    "hill_giant": Race(
        "Hill giant", 12, 9, 25, 6, 10, 40, Fraction(7), large=True, free_ranged=("rock",)
    ),
    "human_skeleton": Race(
        "Human skeleton", 1, 0, 13, None, 10, 30, Fraction(1, 3), dr=5, mindless=True, undead=True
    ),
    "human_zombie": Race(
        "Human zombie", 2, 1, 12, None, 10, 30, Fraction(1, 2), dr=5, mindless=True, undead=True
    ),
    "ghoul": Race("Ghoul", 2, 1, 13, 13, 14, 30, Fraction(1), undead=True),
}

MOUNTS = {
    "light_horse": Mount("Light horse", 3, 2, 14, 60),
    "heavy_horse": Mount("Heavy horse", 3, 2, 16, 50),
    "light_warhorse": Mount("Light warhorse", 3, 2, 16, 60),
    "heavy_warhorse": Mount("Heavy warhorse", 4, 3, 18, 50),
    "war_pony": Mount("War pony", 2, 1, 15, 40),
    "riding_dog": Mount("Riding dog", 2, 1, 15, 40),
    "camel": Mount("Camel", 3, 2, 18, 50),
    "worg": Mount("Worg", 4, 4, 17, 50),
    "dire_wolf": Mount("Dire wolf", 6, 4, 25, 50),
    "elephant": Mount("Elephant", 11, 8, 30, 40),
    "hippogriff": Mount("Hippogriff", 3, 3, 18, 50),
    "griffon": Mount("Griffon", 7, 7, 18, 30),
}

ARMOUR = {"medium": Armour("Medium", 1), "heavy": Armour("Heavy", 2)}

WEAPONS = {
    "longbow": Weapon("Longbow", 100, 20, adds_strength=True, needs_set=True, icon="bow"),
    "shortbow": Weapon("Shortbow", 60, 12, adds_strength=True, needs_set=True, icon="bow"),
    "heavy_crossbow": Weapon(
        "Heavy crossbow", 120, 24, adds_strength=False, needs_set=True, icon="crossbow"
    ),
    "light_crossbow": Weapon(
        "Light crossbow", 80, 16, adds_strength=False, needs_set=True, icon="crossbow"
    ),
    "hand_crossbow": Weapon(
        "Hand crossbow", 30, 6, adds_strength=False, needs_set=True, icon="crossbow"
    ),
    "sling": Weapon("Sling", 50, 10, adds_strength=False, needs_set=True, icon="bow"),
    "javelin": Weapon("Javelin", 30, 3, adds_strength=True, needs_set=False, icon="spear"),
    "spear": Weapon("Spear", 20, 2, adds_strength=True, needs_set=False, icon="spear"),
    "rock": Weapon("Giant's rock", 120, 12, adds_strength=True, needs_set=False, icon="giant"),
}

ICONS = ("sword", "shield", "spear", "bow", "crossbow", "lance", "horse", "skull", "giant")
