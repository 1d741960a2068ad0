"""The rule systems that Muster plays. A new one adds its line here."""

from rules.system import System
from rules.tome.system import TOME

SYSTEMS: dict[str, System] = {system.key: system for system in [TOME]}
