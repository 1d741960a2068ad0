from rules.system import System
from rules.tome import battle, customs, house_rules, roster, units

TOME = System(
    key="tome",
    name="Tome mass combat (D&D 3.5)",
    calendar="harptos",
    currency="gp",
    house_rules=house_rules.QUESTIONS,
    presets=house_rules.PRESETS,
    words=customs.WORDS,
    customs=customs.CUSTOMS,
    units=units,
    rosters=roster,
    battles=battle,
)
