"""The game's tables, as data. Play and the printed page both read them from here."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from fractions import Fraction
from functools import cache

from rules.battletech.record_sheet import MECH_LOCATIONS, Location
from rules.working import Term


class Side(StrEnum):
    """The side of a unit that an attack strikes (G11)."""

    FRONT = auto()
    LEFT = auto()
    RIGHT = auto()
    REAR = auto()


class Mode(StrEnum):
    STAND = auto()
    WALK = auto()
    RUN = auto()
    JUMP = auto()


MOVED = {Mode.STAND: "stood still", Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}


class Chart(StrEnum):
    """Which table locates a hit."""

    FULL = auto()
    PUNCH = auto()
    KICK = auto()


def step(steps: Mapping[int, int], value: int) -> int:
    """The figure of the highest step that this value reaches, or 0."""
    reached = 0
    for least, figure in steps.items():
        if value < least:
            break
        reached = figure
    return reached


def divided(amount: int, by: int) -> int:
    """B22: every fraction goes up."""
    return -(-amount // by)


GROUP = 5


def grouped(damage: int) -> tuple[int, ...]:
    """B19: full groups, then the remainder. Missiles, falls, charges and DFA all use this."""
    full, remainder = divmod(damage, GROUP)
    return (GROUP,) * full + ((remainder,) if remainder else ())


# G1
TOTALS = range(2, 13)
EASIEST, HARDEST = 2, 12
WAYS = {total: 6 - abs(total - 7) for total in TOTALS}
_WAYS_TO_REACH = {number: sum(WAYS[total] for total in range(number, 13)) for number in TOTALS}


def ways(number: int) -> int:
    """How many of the 36 rolls reach a target number."""
    return _WAYS_TO_REACH.get(max(number, EASIEST), 0)


def chance(number: int) -> Fraction:
    return Fraction(ways(number), 36)


# B16 and B29
ATTACKER_MOVEMENT = {Mode.STAND: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: 3}
TARGET_MOVEMENT = {3: 1, 5: 2, 7: 3, 10: 4}  # By hexes moved.
TARGET_JUMPED = 1
IMMOBILE, PRONE_ADJACENT, PRONE_AFAR, ATTACKER_PRONE = -4, -2, 1, 2  # G12
PARTIAL_COVER = 1
SECOND_TARGET_AHEAD, SECOND_TARGET_ASIDE = 1, 2
RANGES = {"short": 0, "medium": 2, "long": 4}
REVISED_RANGES = {"short": 0, "medium": 1, "long": 2, "extreme": 3}


def _rows(left: str, front: str, right: str) -> dict[Side, tuple[Location, ...]]:
    rows = {Side.LEFT: left, Side.FRONT: front, Side.REAR: front, Side.RIGHT: right}
    return {side: tuple(map(Location, row.split())) for side, row in rows.items()}


# B17, from a roll of 2, and B18, from a roll of 1.
LOCATIONS = {
    Chart.FULL: _rows(
        left="LT LL LA LA LL LT CT RT RA RL HD",
        front="CT RA RA RL RT CT LT LL LA LA HD",
        right="RT RL RA RA RL RT CT LT LA LL HD",
    ),
    Chart.PUNCH: _rows("LT LT CT LA LA HD", "LA LT CT RT RA HD", "RT RT CT RA RA HD"),
    Chart.KICK: _rows("LL LL LL LL LL LL", "RL RL RL LL LL LL", "RL RL RL RL RL RL"),
}
THROUGH_ARMOUR = 2  # This location roll may cause a critical hit even through armour.

# B19 and G15
PHYSICAL_MODIFIERS = {"punch": 0, "kick": -2, "hatchet": -1, "charge": 0, "death from above": 3}
TONS_A_POINT = {"punch": 10, "kick": 5, "hatchet": 5}
# The tons that make a point of damage, dealt and taken.
CHARGE_TONS, CHARGE_RECOIL_TONS = 10, 10
FROM_ABOVE_TIMES, FROM_ABOVE_TONS, FROM_ABOVE_RECOIL_TONS = 3, 10, 5
FALL_TONS = 10  # G22

# B20 and E14
HEAVY_DAMAGE = 20
BATTERED = Term(1, "damage of 20 or more")
SHUTDOWN = Term(3, "shutdown")
ACTUATOR_HIT = Term(1, "leg or foot actuator hit")
HIP_HIT = Term(2, "hip hit")
GYRO_HIT = Term(3, "gyro hit")
LEG_DESTROYED = Term(5, "leg destroyed")
KICKED = Term(0, "kicked")
MISSED_KICK = Term(0, "missed a kick")
RAMMED = Term(2, "hit by a charge or death from above")
CHARGED = Term(2, "landed a charge")
LANDED = Term(4, "landed a death from above")
STANDING_UP = Term(0, "standing up")
STANDING_MP = 2

# B21, from a roll of 1: the hexsides turned clockwise, and the side that is hit.
FALLS = (
    (0, Side.FRONT),
    (1, Side.RIGHT),
    (2, Side.RIGHT),
    (3, Side.REAR),
    (-2, Side.LEFT),
    (-1, Side.LEFT),
)

# G14, from a roll of 2.
CLUSTERS = {
    2: (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2),
    4: (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    5: (1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5),
    6: (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6),
    10: (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10),
    15: (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15),
    20: (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20),
}
CLUSTER_DIE_HITS, FAILED_LRM_DIE = 3, 2  # B28


@cache
def mean_cluster(size: int) -> Fraction:
    rolls = zip(WAYS.values(), CLUSTERS[size], strict=True)
    return Fraction(sum(ways * hits for ways, hits in rolls), 36)


# G16, from 20 tons in steps of 5.
TONNAGES = range(20, 101, 5)
_CENTRE = (6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31)
_SIDE = (5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21)
_ARM = (3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17)
_LEG = (4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21)


def _structure(points: Iterable[int]) -> dict[Location, int]:
    return dict(zip(MECH_LOCATIONS, points, strict=True))


STRUCTURE = {
    tons: _structure((3, centre, side, side, arm, arm, leg, leg))
    for tons, centre, side, arm, leg in zip(TONNAGES, _CENTRE, _SIDE, _ARM, _LEG, strict=True)
}

# G17
ARMS = (Location.LA, Location.RA)
LEGS = (Location.LL, Location.RL)
ARM_OF = {Location.LT: Location.LA, Location.RT: Location.RA}
INWARD = {
    Location.LA: Location.LT,
    Location.RA: Location.RT,
    Location.LL: Location.LT,
    Location.RL: Location.RT,
    Location.LT: Location.CT,
    Location.RT: Location.CT,
}

# G18 and G19
CRITICALS = {8: 1, 10: 2, 12: 3}  # By 2d6. A 12 blows off a head or a limb instead.
FATAL_ENGINE_HITS, FATAL_GYRO_HITS = 3, 2
GAUSS_BLAST = 20
EXPLOSION_WOUNDS = 2

# G20, by heat.
# A jump's is its hexes, if more.
MOVEMENT_HEAT = {Mode.STAND: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: 3}
ENGINE_HEAT = 5
MOST_WATER_COOLING = 6
HEAT_SLOWS = {5: 1, 10: 2, 15: 3, 20: 4, 25: 5}
HEAT_SPOILS_AIM = {8: 1, 13: 2, 17: 3, 24: 4}
HEAT_SHUTDOWN = {14: 4, 18: 6, 22: 8, 26: 10, 30: HARDEST + 1}  # The number that avoids it.
HEAT_EXPLOSION = {19: 4, 23: 6, 28: 8}
HEAT_WOUNDS = {15: 1, 25: 2}  # Without life support.

# G21, by wounds.
CONSCIOUSNESS = {1: 3, 2: 5, 3: 7, 4: 10, 5: 11}
FATAL_WOUNDS = 6

# B23 and E15: a 'Mech is crippled at so many wounds, or if it can deal no more than this.
CRIPPLING_WOUNDS, HARMLESS = 4, 5

# G24
VEHICLE_CRITICAL_ROLLS = (2, 12)
LAUNCHER_LOST, VEHICLE_DESTROYED = 8, 12
MOTIVE_ROLLS = (3, 4, 5, 9)
MOTIVE_MODIFIERS = {Side.FRONT: 0, Side.REAR: 1, Side.LEFT: 2, Side.RIGHT: 2}
CRUISE_LESS_ONE, CRUISE_HALVED, STALLED = 8, 10, 12
