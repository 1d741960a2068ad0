"""The printed tables. Every figure is read from the code that plays the game."""

from rules.battletech.house_rules import HouseRules
from rules.battletech.reference import attacks, enemy, generators, strain
from rules.questions import Answers
from rules.reference import Chapter


def chapters(house_rules: Answers) -> list[Chapter]:
    chosen = HouseRules.of(house_rules)
    return [
        Chapter("The enemy", enemy.tables_of(chosen)),
        Chapter("Attacks", attacks.tables_of(chosen)),
        Chapter("Falls, heat and wounds", strain.tables_of(chosen)),
        Chapter("A new mission", generators.tables_of(chosen)),
    ]
