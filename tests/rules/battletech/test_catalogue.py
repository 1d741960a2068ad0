"""The starter designs, against the game's construction arithmetic."""

from collections import Counter
from math import ceil

import pytest

from rules.battletech import units
from rules.battletech.catalogue import MECHS, TRANSPORT
from rules.battletech.record_sheet import Fitting, RecordSheet, WeightClass

# Tons, by rating for a standard engine.
ENGINES = {140: 5, 175: 7, 180: 7, 200: 8.5, 210: 9, 220: 10, 240: 11.5, 250: 12.5, 270: 14.5}
ENGINES |= {275: 15.5, 280: 16, 285: 16.5, 300: 19, 325: 23.5, 340: 27}
WEAPONS = {
    "Small Laser": 0.5,
    "Medium Laser": 1,
    "Large Laser": 5,
    "PPC": 7,
    "Machine Gun": 0.5,
    "AC/5": 8,
    "AC/10": 12,
    "AC/20": 14,
    "SRM 2": 1,
    "SRM 4": 2,
    "SRM 6": 3,
    "LRM 5": 2,
    "LRM 10": 5,
    "LRM 15": 7,
    "LRM 20": 10,
    "Clan ER Medium Laser": 1,
    "Clan ER Large Laser": 4,
    "Clan ER PPC": 6,
    "Clan Medium Pulse Laser": 2,
    "Clan Large Pulse Laser": 6,
    "Clan Gauss Rifle": 12,
    "Clan LB 10-X AC": 10,
    "Clan Ultra AC/5": 7,
    "Clan Ultra AC/20": 12,
    "Clan LRM 15": 3.5,
    "Clan LRM 20": 5,
    "Clan SRM 4": 1,
    "Clan SRM 6": 1.5,
    "Clan Streak SRM 4": 2,
    "Clan Streak SRM 6": 3,
}
each_mech = pytest.mark.parametrize("mech", MECHS, ids=lambda mech: mech.model)


def slots_of(mech):
    return Counter(slot.fitting for slots in mech.slots.values() for slot in slots)


def test_every_weight_class_is_covered():
    counts = Counter((mech.clan, mech.weight_class) for mech in MECHS)
    assert all(counts[False, weight] >= 3 and counts[True, weight] >= 2 for weight in WeightClass)


@each_mech
def test_its_parts_weigh_just_what_it_does(mech):
    rating = mech.tons * mech.walk
    engine = ceil(ENGINES[rating]) / 2 if mech.clan else ENGINES[rating]
    frame = mech.tons / 10 + engine + ceil(rating / 100) + 3
    jets = mech.jump * (0.5 if mech.tons <= 55 else 1)
    arms = (
        sum(WEAPONS[mount.weapon.name] for mount in mech.mounts) + slots_of(mech)[Fitting.HATCHET]
    )
    ammunition = sum(0.5 if each.shots == 100 else 1 for each in mech.bins)
    load = arms + ammunition + jets + mech.heat_sinks - 10 + mech.total_armour / 16
    assert frame + load == mech.tons


@each_mech
def test_it_has_slots_for_the_heat_sinks_outside_its_engine(mech):
    outside = max(mech.heat_sinks - mech.tons * mech.walk // 25, 0)
    assert slots_of(mech)[Fitting.HEAT_SINK] == outside * (2 if mech.clan else 1)


@each_mech
def test_it_is_within_its_armour_limits_with_nothing_amiss(mech):
    sheet = units.sheet(units.STARTER_DESIGNS[mech.model], (), {})
    assert RecordSheet.of(sheet.profile) == mech
    assert (sheet.waiver, sheet.tags[2:]) == ("", ())


@each_mech
def test_it_can_shed_over_half_the_heat_of_its_weapons(mech):
    shed = mech.heat_sinks * (2 if mech.double_sinks else 1)
    assert 2 * shed > sum(mount.weapon.heat for mount in mech.mounts)


def test_g24_the_transport():
    assert (TRANSPORT.walk, TRANSPORT.run, TRANSPORT.toughness) == (5, 8, 9 + 9 + 5 + 5 + 4)
    assert [(each.feeds, each.shots) for each in TRANSPORT.bins] == [("SRM 4", 25)]
