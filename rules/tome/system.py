from rules.system import System
from rules.tome import battle, customs, glossary, house_rules, roster, units

TOME = System(
    key="tome",
    name="Tome mass combat (D&D 3.5)",
    calendar="harptos",
    currency="gp",
    house_rules=house_rules.QUESTIONS,
    presets=house_rules.PRESETS,
    words=customs.WORDS,
    customs=customs.CUSTOMS,
    glossary=glossary.GLOSSARY,
    units=units,
    rosters=roster,
    battles=battle,
)
