"""H1-H9: the rulings that a GM can switch."""

import msgspec
from msgspec import Struct

from rules.questions import Answers, Kind, Question, defaults
from rules.system import Preset


class HouseRules(Struct, frozen=True, kw_only=True):
    faster_mounts: bool = False  # H1
    no_diagonals: bool = False  # H2
    set_strikes_back: bool = False  # H3
    minimum_damage: bool = False  # H4
    cover_without_fortify: bool = False  # H5
    no_rush_bonus: bool = False  # H6
    heal_after_battle: bool = False  # H7
    months_tolerated: int | None = 1  # H8. None is unlimited.
    morale_floor: bool = False  # H9

    @classmethod
    def of(cls, answers: Answers) -> "HouseRules":
        return msgspec.convert(dict(answers), cls)

    def morale_worth(self, morale: int | None) -> int:
        """What a unit adds to its army's total, and costs it when lost (R35, R36)."""
        if morale is None:
            return 0
        return max(morale, 1) if self.morale_floor else morale


def _switch(key: str, label: str, help: str) -> Question:
    return Question(key, label, Kind.FLAG, help, default=False)


QUESTIONS = (
    _switch(
        "faster_mounts",
        "Faster mounts (H1)",
        "Round speed up, so 40 to 60 ft gives Move 2. As written, most mounts have Move 1.",
    ),
    _switch(
        "no_diagonals",
        "No diagonals (H2)",
        "A square has four neighbours instead of eight, for moving, contact and range.",
    ),
    _switch(
        "set_strikes_back",
        "Set units strike back harder (H3)",
        "The +1 for Set or Fortify also counts when the unit is attacked.",
    ),
    _switch(
        "minimum_damage",
        "Every hit deals at least 1 (H4)",
        "As written, damage reduction can cancel a hit.",
    ),
    _switch(
        "cover_without_fortify",
        "Cover without Fortify (H5)",
        "Terrain gives its damage reduction to any unit that stands in it.",
    ),
    _switch("no_rush_bonus", "No Rush bonus (H6)", "A Rush locks the enemy, but adds no damage."),
    _switch(
        "heal_after_battle",
        "Heal straight after battle (H7)",
        "Survivors need not wait for their next paid month.",
    ),
    Question(
        "months_tolerated",
        "Unpaid months tolerated (H8)",
        Kind.NUMBER,
        "A unit deserts when it is owed for more months than this. Leave empty for never.",
        default=1,
        optional=True,
        blank_label="Unlimited",
    ),
    _switch(
        "morale_floor",
        "Morale 0 counts as 1 (H9)",
        "As written, an army of orcs or conscripts never routs.",
    ),
)

PRESETS = (
    Preset("as_written", "As written", "The rule book, with no changes.", defaults(QUESTIONS)),
    Preset(
        "smoother",
        "Smoother play",
        "Mounts outpace infantry, every hit hurts, and orcs can rout.",
        defaults(QUESTIONS) | {"faster_mounts": True, "minimum_damage": True, "morale_floor": True},
    ),
)
