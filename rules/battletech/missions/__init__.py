"""Rolling up a mission. This package satisfies `rules.missions.MissionRules`."""

from rules.battletech.battle.orders import DeployAutomatically
from rules.battletech.missions.choices import questions
from rules.battletech.missions.planning import plan
from rules.battletech.missions.starters import starter

OPENING = DeployAutomatically()

__all__ = ["OPENING", "plan", "questions", "starter"]
