"""The rule systems that Muster plays. A new one adds its line here."""

from typing import Any

from rules.azgaar import battle as regiment_battles
from rules.battletech.system import BATTLETECH
from rules.engine.interface import BattleRules
from rules.swrpg.system import SWRPG
from rules.system import System
from rules.tome.system import TOME

SYSTEMS: dict[str, System] = {system.key: system for system in [TOME, SWRPG, BATTLETECH]}

# Whatever the engine can fight. Azgaar's regiments have battles, but are no campaign's system.
BATTLE_RULES: dict[str, BattleRules[Any]] = {
    **{key: system.battles for key, system in SYSTEMS.items()},
    "azgaar": regiment_battles,
}
