"""A 50-ton 'Mech, and the damage that it brings back from a bad day."""

from django.urls import reverse

from rules.battletech.damage import Damage
from rules.battletech.units.designs import answers_of
from tests.factories import UnitFactory
from tests.rules.battletech.mechs import mech

# Its armour is as thick as its structure: CT 16, sides and legs 12, arms 8.
TESTBED = mech(RA=["Medium Laser"], LT=["SRM 6", "SRM 6 Ammo"])
ANSWERS = answers_of(TESTBED)
MAULED = {
    "armour": {"CT": 10, "LA": 8},
    "rear_armour": {"CT": 2},
    "structure": {"CT": 3, "LA": 8},
    "slots": {"RA": [4]},
    "shots": {"0": 5},
    "wounds": 2,
}
# 6,000 armour, 6,000 structure, 75,000 arm, 10,000 laser, 2,000 missiles and 4,000 wounds.
BILL = 103_000_00
DAYS = 8  # The techs' 1 + 1 + 5 + 1, alongside the medics' 2 × 4.


def mech_of(faction, condition=None, **fields):
    condition = condition or {}
    wounds = Damage.of(condition).points
    return UnitFactory(
        faction=faction, answers=ANSWERS, condition=condition, wounds=wounds, **fields
    )


def fresh(unit):
    """The unit as it is stored, whose wounds must agree with its condition."""
    unit.refresh_from_db()
    assert unit.wounds == Damage.of(unit.condition).points
    return unit


def url(route, row):
    return reverse(route, args=[row.faction.campaign_id, row.pk])
