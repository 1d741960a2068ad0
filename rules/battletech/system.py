from rules.battletech import (
    battle,
    customs,
    glossary,
    house_rules,
    missions,
    reference,
    roster,
    units,
)
from rules.battletech.files import boards, mechs
from rules.battletech.units import repairs
from rules.system import System

BATTLETECH = System(
    key="battletech",
    name="BattleTech solo play",
    calendar="gregorian",
    currency="C-bills",
    house_rules=house_rules.QUESTIONS,
    presets=house_rules.PRESETS,
    words=customs.WORDS,
    customs=customs.CUSTOMS,
    glossary=glossary.GLOSSARY,
    units=units,
    rosters=roster,
    battles=battle,
    design_files=mechs,
    board_files=boards,
    missions=missions,
    repairs=repairs,
    reference=reference,
)
