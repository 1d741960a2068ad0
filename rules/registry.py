"""The rule systems that Muster plays. A new one adds its line here."""

from typing import Any

from rules.azgaar import battle as regiment_battles
from rules.azgaar import glossary as world_glossary
from rules.battletech.system import BATTLETECH
from rules.engine.interface import BattleRules
from rules.glossary import Glossary
from rules.swrpg.system import SWRPG
from rules.system import System
from rules.tome.system import TOME

SYSTEMS: dict[str, System] = {system.key: system for system in [TOME, SWRPG, BATTLETECH]}

# Azgaar's rules have battles and terms, but are no campaign's system: any may have a world.
WORLD = "azgaar"

BATTLE_RULES: dict[str, BattleRules[Any]] = {
    **{key: system.battles for key, system in SYSTEMS.items()},
    WORLD: regiment_battles,
}
GLOSSARIES: dict[str, Glossary] = {
    **{key: system.glossary for key, system in SYSTEMS.items()},
    WORLD: world_glossary.GLOSSARY,
}
