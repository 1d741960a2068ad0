"""The generators' tables, B2 and B8 to B11."""

from enum import Enum
from typing import NamedTuple

from rules.battletech.battle.mission import Scenario
from rules.battletech.record_sheet import WeightClass

LIGHT, MEDIUM, HEAVY, ASSAULT = WeightClass

SCENARIOS = {
    1: Scenario.BREAKTHROUGH,
    2: Scenario.BASE_RAID,
    3: Scenario.PITCHED_BATTLE,
    4: Scenario.PITCHED_BATTLE,
    5: Scenario.EXTRACTION,
    6: Scenario.ESCORT,
}


def weight_for(total: int) -> WeightClass:
    return LIGHT if total <= 5 else MEDIUM if total <= 8 else HEAVY if total <= 10 else ASSAULT


class Formation(Enum):
    """Each is a column of B9."""

    LANCE = "lance"
    STAR = "star"
    LEVEL_II = "Level II"


# A letter for each 'Mech. The rows are for 1-3, 4-5 and 6, and the columns are the formations.
_COMPOSITIONS = {
    LIGHT: ("LLLL LLLLL LLLLLL", "LLMM LLLMM LLLLMM", "LMMH LLMMH LLMMMH"),
    MEDIUM: ("LMMM LMMMM LMMMMH", "MMMM MMMMH LMMMHH", "MMMH MMMHH MMMHHH"),
    HEAVY: ("MMHH MMHHH MMHHHH", "MHHH MHHHH HHHHHA", "MHHA MHHHA HHHHAA"),
    ASSAULT: ("MHAA MMHAA MHHHAA", "HHHA HHHHA HHHAAA", "HAAA HHAAA HHAAAA"),
}
_CLASSES = dict(zip("LMHA", WeightClass, strict=True))


def composition_for(
    formation: Formation, weight: WeightClass, face: int
) -> tuple[WeightClass, ...]:
    row = _COMPOSITIONS[weight][0 if face <= 3 else 1 if face <= 5 else 2]
    return tuple(_CLASSES[letter] for letter in row.split()[list(Formation).index(formation)])


class Skill(NamedTuple):
    title: str
    gunnery: int
    piloting: int

    def __str__(self) -> str:
        return f"{self.title} {self.gunnery}/{self.piloting}"


SKILLS = GREEN, VETERAN, ELITE = Skill("Green", 4, 5), Skill("Veteran", 3, 4), Skill("Elite", 2, 3)


def skill_for(total: int) -> Skill:
    return GREEN if total <= 4 else VETERAN if total <= 9 else ELITE


# Counted from 1, as they are printed on a sheet.
_COLUMNS = ((1, 2, 3), (4, 5), (6, 7, 8), (9, 10), (11, 12, 13), (14, 15))
_ROWS = ((1, 2), (3, 4, 5), (6, 7, 8), (9, 10, 11), (12, 13, 14), (15, 16, 17))


def block_for(column_face: int, row_face: int) -> list[tuple[int, int]]:
    """The column and row of each hex in the block that B11's two dice pick."""
    return [(column, row) for column in _COLUMNS[column_face - 1] for row in _ROWS[row_face - 1]]
