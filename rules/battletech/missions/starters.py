"""A first lance, for a campaign that has none."""

from rules.battletech.catalogue import MECHS
from rules.battletech.missions.tables import HEAVY, LIGHT, MEDIUM
from rules.missions import Starter
from rules.money import COIN

LANCE = (HEAVY, MEDIUM, MEDIUM, LIGHT)
TREASURY = 2_000_000 * COIN


def starter() -> Starter:
    """The heaviest Inner Sphere 'Mechs of their classes, and no two alike."""
    spare = sorted((mech for mech in MECHS if not mech.clan), key=lambda mech: -mech.tons)
    designs = []
    for weight in LANCE:
        mech = next(mech for mech in spare if mech.weight_class is weight)
        spare.remove(mech)
        designs.append(mech.model)
    return Starter("The Free Company", "Lance", TREASURY, tuple(designs))
