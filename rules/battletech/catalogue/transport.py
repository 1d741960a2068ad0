"""The convoy's transport (B6, G24)."""

from rules.battletech.record_sheet import Bin, Location, Mount, RecordSheet
from rules.battletech.weapons import WEAPONS, Ammunition

_ARMOUR = {Location.FRONT: 9, Location.LEFT: 5, Location.RIGHT: 5, Location.REAR: 9}
_LOAD = Ammunition(WEAPONS["SRM 4"])

TRANSPORT = RecordSheet(
    model="J-27 Transport",
    tons=10,
    vehicle=True,
    walk=5,
    armour=_ARMOUR,
    structure=dict.fromkeys(_ARMOUR, 1),
    mounts=(Mount(weapon=_LOAD.weapon, location=Location.FRONT),),
    bins=(
        Bin(feeds=_LOAD.weapon.name, location=Location.REAR, shots=_LOAD.shots, blast=_LOAD.blast),
    ),
)
