from battles.models.aftermath import CharacterChange, Draft, Homecoming, Settlement
from battles.models.battles import Battle, Step, new_secret
from battles.models.clashes import Clash, Contingent, Counterpart, Detachment
from battles.models.forces import Combatant, Force, Officer
from battles.models.maps import SavedMap

__all__ = [
    "Battle",
    "CharacterChange",
    "Clash",
    "Combatant",
    "Contingent",
    "Counterpart",
    "Detachment",
    "Draft",
    "Force",
    "Homecoming",
    "Officer",
    "SavedMap",
    "Settlement",
    "Step",
    "new_secret",
]
