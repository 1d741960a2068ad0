from battles.models.battles import Battle, Step, new_secret
from battles.models.forces import Combatant, Force, Officer

__all__ = ["Battle", "Combatant", "Force", "Officer", "Step", "new_secret"]
