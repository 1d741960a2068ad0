"""The switches of B23-B30, and Muster's own prices and times. Each is a campaign setting."""

from typing import Annotated

import msgspec
from msgspec import Struct

from rules.house_rules import Asked, questions_of
from rules.questions import Answers, defaults
from rules.system import Preset

COSTS = "Price, training and pay (Muster's own, in C-bills)"
PRICES = "Repair prices (Muster's own, in C-bills)"
TIMES = "Repair times (Muster's own)"
MOST = 1_000_000


def _switch(label: str, effect: str) -> Asked:
    return Asked("In battle", label, help=effect)


class HouseRules(Struct, frozen=True, kw_only=True):
    forced_withdrawal: Annotated[
        bool, _switch("Forced withdrawal", "A crippled 'Mech makes for its home edge (B23).")
    ] = True
    players_eject: Annotated[
        bool,
        _switch("Players auto-eject", "When torso ammunition explodes. Enemies always do (B24)."),
    ] = False
    floating_criticals: Annotated[
        bool, _switch("Floating criticals", "A location roll of 2 is rolled again (B25).")
    ] = False
    movement_dice: Annotated[
        bool, _switch("Movement dice", "Show each unit's mode and hexes moved as dice (B26).")
    ] = True
    group_fire: Annotated[
        bool, _switch("Group fire", "One die for the pilot, added to one for each weapon (B27).")
    ] = False
    cluster_dice: Annotated[
        bool, _switch("Cluster dice", "A die for each SRM or five LRMs, with no table (B28).")
    ] = False
    revised_ranges: Annotated[
        bool, _switch("Revised ranges", "Medium is +1, long +2 and extreme +3 (B29).")
    ] = False
    faster_skills: Annotated[
        bool, _switch("Faster skills", "Regulars are 3/4, and Veterans 2/4 (B30).")
    ] = False
    extended_movement: Annotated[
        bool, _switch("Extended enemy movement", "The enemy rolls a mood and an action (B14).")
    ] = False

    price_per_ton: Annotated[int, Asked(COSTS, "Price for each ton", 0, MOST)] = 60_000
    clan_percent: Annotated[int, Asked(COSTS, "A Clan 'Mech's price, in per cent", 0, 1000)] = 150
    pay_per_ton: Annotated[int, Asked(COSTS, "Monthly pay for each ton", 0, MOST)] = 200
    training_days: Annotated[int, Asked(COSTS, "Days of training", 0, 365)] = 14

    armour_price: Annotated[int, Asked(PRICES, "A point of armour, for each ton", 0, MOST)] = 10
    structure_price: Annotated[
        int, Asked(PRICES, "A point of structure, for each ton", 0, MOST)
    ] = 40
    limb_price: Annotated[int, Asked(PRICES, "A lost location, for each ton", 0, MOST)] = 1500
    slot_price: Annotated[int, Asked(PRICES, "A critical slot, for each ton", 0, MOST)] = 200
    ammunition_price: Annotated[int, Asked(PRICES, "A full bin of ammunition", 0, MOST)] = 6000
    wound_price: Annotated[int, Asked(PRICES, "Treating a wound", 0, MOST)] = 2000
    pilot_price: Annotated[int, Asked(PRICES, "Hiring a new pilot", 0, MOST)] = 25_000

    armour_a_day: Annotated[int, Asked(TIMES, "Points of armour a day", 1, 999)] = 40
    structure_a_day: Annotated[int, Asked(TIMES, "Points of structure a day", 1, 999)] = 10
    limb_tons_a_day: Annotated[
        int, Asked(TIMES, "Tons a day, for a lost location", 1, 100, "At 10, 50 tons take 5 days.")
    ] = 10
    slot_days: Annotated[int, Asked(TIMES, "Days for a damaged part", 0, 365)] = 1
    wound_days: Annotated[int, Asked(TIMES, "Days for a wound", 0, 365)] = 4
    pilot_days: Annotated[int, Asked(TIMES, "Days to find a new pilot", 0, 365)] = 10

    @classmethod
    def of(cls, answers: Answers) -> "HouseRules":
        return msgspec.convert(dict(answers), cls)

    @property
    def veteran(self) -> tuple[int, int]:
        return (2, 4) if self.faster_skills else (3, 4)

    @property
    def regular(self) -> tuple[int, int]:
        """B30: the gunnery and piloting of a player's new pilot."""
        return (3, 4) if self.faster_skills else (4, 5)


QUESTIONS = questions_of(HouseRules())
QUICK = ("group_fire", "cluster_dice", "revised_ranges", "faster_skills")

PRESETS = (
    Preset(
        "standard", "Standard", "The solo rules, with every option left off.", defaults(QUESTIONS)
    ),
    Preset(
        "quick",
        "Quick play",
        "Group fire, cluster dice, revised ranges and faster skills: more hits from fewer rolls.",
        defaults(QUESTIONS) | dict.fromkeys(QUICK, True),
    ),
)
