from rules.swrpg import battle, customs, glossary, house_rules, roster, units
from rules.system import System

SWRPG = System(
    key="swrpg",
    name="Star Wars RPG unit system",
    calendar="galactic",
    currency="credits",
    house_rules=house_rules.QUESTIONS,
    presets=house_rules.PRESETS,
    words=customs.WORDS,
    customs=customs.CUSTOMS,
    glossary=glossary.GLOSSARY,
    units=units,
    rosters=roster,
    battles=battle,
)
