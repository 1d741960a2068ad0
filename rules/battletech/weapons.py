"""The weapons (G13), and the names that they and their ammunition go by (F4)."""

import re
from dataclasses import dataclass

from rules.battletech.record_sheet import Family, Weapon

CLAN = "Clan "
MISSILES = {Family.LRM, Family.SRM, Family.STREAK}

# Name, heat, damage, minimum range, ranges, shots a ton, slots.
Row = tuple[str, int, int, int, tuple[int, int, int], int, int]

_TABLE: dict[Family, list[Row]] = {
    Family.ENERGY: [
        ("Small Laser", 1, 3, 0, (1, 2, 3), 0, 1),
        ("Medium Laser", 3, 5, 0, (3, 6, 9), 0, 1),
        ("Large Laser", 8, 8, 0, (5, 10, 15), 0, 2),
        ("PPC", 10, 10, 3, (6, 12, 18), 0, 3),
        ("ER Small Laser", 2, 3, 0, (2, 4, 5), 0, 1),
        ("ER Medium Laser", 5, 5, 0, (4, 8, 12), 0, 1),
        ("ER Large Laser", 12, 8, 0, (7, 14, 19), 0, 2),
        ("ER PPC", 15, 10, 0, (7, 14, 23), 0, 3),
        ("Clan ER Small Laser", 2, 5, 0, (2, 4, 6), 0, 1),
        ("Clan ER Medium Laser", 5, 7, 0, (5, 10, 15), 0, 1),
        ("Clan ER Large Laser", 12, 10, 0, (8, 15, 25), 0, 1),
        ("Clan ER PPC", 15, 15, 0, (7, 14, 23), 0, 2),
    ],
    Family.PULSE: [
        ("Small Pulse Laser", 2, 3, 0, (1, 2, 3), 0, 1),
        ("Medium Pulse Laser", 4, 6, 0, (2, 4, 6), 0, 1),
        ("Large Pulse Laser", 10, 9, 0, (3, 7, 10), 0, 2),
        ("Clan Small Pulse Laser", 2, 3, 0, (2, 4, 6), 0, 1),
        ("Clan Medium Pulse Laser", 4, 7, 0, (4, 8, 12), 0, 1),
        ("Clan Large Pulse Laser", 10, 10, 0, (6, 14, 20), 0, 2),
    ],
    Family.FLAMER: [
        ("Flamer", 3, 2, 0, (1, 2, 3), 0, 1),
        ("Clan Flamer", 3, 2, 0, (1, 2, 3), 0, 1),
    ],
    Family.MACHINE_GUN: [
        ("Machine Gun", 0, 2, 0, (1, 2, 3), 200, 1),
        ("Clan Machine Gun", 0, 2, 0, (1, 2, 3), 200, 1),
    ],
    Family.AUTOCANNON: [
        ("AC/2", 1, 2, 4, (8, 16, 24), 45, 1),
        ("AC/5", 1, 5, 3, (6, 12, 18), 20, 4),
        ("AC/10", 3, 10, 0, (5, 10, 15), 10, 7),
        ("AC/20", 7, 20, 0, (3, 6, 9), 5, 10),
    ],
    Family.ULTRA: [
        ("Ultra AC/5", 1, 5, 2, (6, 13, 20), 20, 5),
        ("Clan Ultra AC/5", 1, 5, 0, (7, 14, 21), 20, 3),
        ("Clan Ultra AC/10", 3, 10, 0, (6, 12, 18), 10, 4),
        ("Clan Ultra AC/20", 7, 20, 0, (4, 8, 12), 5, 8),
    ],
    Family.LBX: [
        ("LB 10-X AC", 2, 10, 0, (6, 12, 18), 10, 6),
        ("Clan LB 5-X AC", 1, 5, 3, (8, 15, 24), 20, 4),
        ("Clan LB 10-X AC", 2, 10, 0, (6, 12, 18), 10, 5),
    ],
    Family.GAUSS: [
        ("Gauss Rifle", 1, 15, 2, (7, 15, 22), 8, 7),
        ("Clan Gauss Rifle", 1, 15, 2, (7, 15, 22), 8, 6),
    ],
    Family.LRM: [
        ("LRM 5", 2, 1, 6, (7, 14, 21), 24, 1),
        ("LRM 10", 4, 1, 6, (7, 14, 21), 12, 2),
        ("LRM 15", 5, 1, 6, (7, 14, 21), 8, 3),
        ("LRM 20", 6, 1, 6, (7, 14, 21), 6, 5),
        ("Clan LRM 5", 2, 1, 0, (7, 14, 21), 24, 1),
        ("Clan LRM 10", 4, 1, 0, (7, 14, 21), 12, 1),
        ("Clan LRM 15", 5, 1, 0, (7, 14, 21), 8, 2),
        ("Clan LRM 20", 6, 1, 0, (7, 14, 21), 6, 4),
    ],
    Family.SRM: [
        ("SRM 2", 2, 2, 0, (3, 6, 9), 50, 1),
        ("SRM 4", 3, 2, 0, (3, 6, 9), 25, 1),
        ("SRM 6", 4, 2, 0, (3, 6, 9), 15, 2),
        ("Clan SRM 2", 2, 2, 0, (3, 6, 9), 50, 1),
        ("Clan SRM 4", 3, 2, 0, (3, 6, 9), 25, 1),
        ("Clan SRM 6", 4, 2, 0, (3, 6, 9), 15, 1),
    ],
    Family.STREAK: [
        ("Streak SRM 2", 2, 2, 0, (3, 6, 9), 50, 1),
        ("Clan Streak SRM 2", 2, 2, 0, (4, 8, 12), 50, 1),
        ("Clan Streak SRM 4", 3, 2, 0, (4, 8, 12), 25, 1),
        ("Clan Streak SRM 6", 4, 2, 0, (4, 8, 12), 15, 2),
    ],
}

WEAPONS: dict[str, Weapon] = {
    name: Weapon(
        name=name,
        family=family,
        heat=heat,
        damage=damage,
        missiles=int(name.split()[-1]) if family in MISSILES else 0,
        minimum=minimum,
        ranges=ranges,
        shots=shots,
        slots=slots,
    )
    for family, rows in _TABLE.items()
    for name, heat, damage, minimum, ranges, shots, slots in rows
}

# Each rewrites a squashed name towards the one in the table.
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^is", ""),
        (r"^cl(an)?", "clan"),
        (r"particlecannon$", "ppc"),
        (r"autocannon", "ac"),
        (r"^(clan)?mg$", r"\1machinegun"),
        (r"gauss$", "gaussrifle"),
        (r"lbxac(\d+)$", r"lb\1xac"),
        (r"(lb\d+x)$", r"\1ac"),
        (r"streak(\d)$", r"streaksrm\1"),
    ]
]
_AMMUNITION_WORDS = re.compile(r"ammo|ammunition|cluster|full|half|\(\d+\)|artemis( ?v)?-?capable")


@dataclass(frozen=True)
class Ammunition:
    """What one slot of ammunition holds."""

    weapon: Weapon
    cluster: bool = False
    half: bool = False

    @property
    def name(self) -> str:
        kind = "Cluster Ammo" if self.cluster else "Ammo"
        return f"{self.weapon.name} {kind}{' (Half)' if self.half else ''}"

    @property
    def shots(self) -> int:
        return self.weapon.shots // 2 if self.half else self.weapon.shots

    @property
    def blast(self) -> int:
        return 0 if self.weapon.family is Family.GAUSS else self.weapon.full_damage


def squashed(name: str) -> str:
    """A name without its case, spaces or punctuation."""
    return "".join(filter(str.isalnum, name.lower()))


_BY_SQUASHED_NAME = {squashed(name): weapon for name, weapon in WEAPONS.items()}


def weapon_named(name: str) -> Weapon | None:
    key = squashed(name)
    for pattern, replacement in _SPELLINGS:
        key = pattern.sub(replacement, key)
    return _BY_SQUASHED_NAME.get(key)


def ammunition_named(name: str) -> Ammunition | None:
    name = name.lower()
    if "ammo" not in name and "ammunition" not in name:
        return None
    weapon = weapon_named(_AMMUNITION_WORDS.sub("", name))
    if weapon is None or not weapon.shots:
        return None
    return Ammunition(
        weapon,
        cluster=weapon.family is Family.LBX and "cluster" in name,
        half=weapon.family is Family.MACHINE_GUN and ("half" in name or "(100)" in name),
    )
