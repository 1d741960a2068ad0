"""Record sheets for tests. `mech(RA=["PPC"], LT=["SRM 6", "SRM 6 Ammo"])` makes another."""

from msgspec.structs import replace

from rules.battletech import equipment
from rules.battletech.fittings import part_named
from rules.battletech.record_sheet import MECH_LOCATIONS, TORSOS, Location


def mech(model="Testbed", tons=50, walk=4, armour=None, rear=5, hands=True, **given):
    """Each weapon is named once, and follows the location's engine or actuators.

    `armour` is the same everywhere but the head, or else as much as the structure. Any other
    keyword is a location, or a field of the record sheet.
    """
    structure = equipment.structure_of(tons)
    slots = {}
    for location in MECH_LOCATIONS:
        frame = list(equipment.FRAME[location])
        if not hands and location in {Location.LA, Location.RA}:
            frame = frame[:2]
        load = [name for name in given.pop(location, []) for _ in range(part_named(name).slots)]
        slots[location] = (
            frame[:3] + load + frame[4:] if load and location == "HD" else frame + load
        )
        assert len(slots[location]) <= equipment.SLOTS[location], f"{location} is too full"
    plating = structure if armour is None else dict.fromkeys(structure, armour)
    sheet = equipment.build(
        model=model,
        tons=tons,
        walk=walk,
        armour=plating | {Location.HD: 9},
        rear_armour=dict.fromkeys(TORSOS, rear),
        slots=slots,
    )
    return replace(sheet, **given)


SCOUT = mech(
    "Scout",
    tons=25,
    walk=7,
    jump=4,
    rear=2,
    LA=["Medium Laser"],
    RA=["Medium Laser"],
    LT=["Jump Jet"] * 2,
    RT=["Jump Jet"] * 2,
)
TROOPER = mech(
    "Trooper",
    armour=16,
    RA=["AC/5"],
    LA=["Medium Laser"],
    CT=["Medium Laser (R)"],
    LT=["LRM 10", "LRM 10 Ammo"],
    RT=["SRM 4", "SRM 4 Ammo", "AC/5 Ammo"],
)
# The weapons of A5's worked example.
GUNSHIP = mech(
    "Gunship",
    tons=70,
    armour=20,
    heat_sinks=18,
    LA=["PPC"],
    RA=["PPC"],
    LT=["Medium Laser", "Small Laser", "Machine Gun"],
    RT=["SRM 6", "Medium Laser", "Small Laser", "Machine Gun", "SRM 6 Ammo"],
    CT=["Machine Gun Ammo"],
    LL=["Heat Sink"] * 2,
    RL=["Heat Sink"] * 2,
)
BRUISER = mech(
    "Bruiser",
    tons=90,
    walk=3,
    jump=3,
    armour=30,
    rear=10,
    heat_sinks=14,
    RA=["Hatchet"] * 6,
    LA=["Large Laser"],
    RT=["AC/20", "AC/20 Ammo", "CASE"],
    LT=["Gauss Rifle", "Gauss Rifle Ammo"],
    CT=["Jump Jet"],
    LL=["Jump Jet"],
    RL=["Jump Jet"],
)
CLANSMAN = mech(
    "Clansman",
    tons=75,
    walk=5,
    armour=24,
    clan=True,
    heat_sinks=13,
    double_sinks=True,
    LA=["Clan Ultra AC/10", "Clan Ultra AC/10 Ammo", "Clan Medium Pulse Laser"],
    RA=["Clan LB 10-X AC", "Clan LB 10-X AC Ammo", "Clan LB 10-X AC Cluster Ammo"],
    LT=["Engine", "Engine", "Clan Streak SRM 4", "Clan Streak SRM 4 Ammo", "Clan Double Heat Sink"],
    RT=["Engine", "Engine", "Clan ER Large Laser", "Targeting Computer", "Targeting Computer"],
)
LANCE = (SCOUT, TROOPER, GUNSHIP, BRUISER)
