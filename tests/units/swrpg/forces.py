from battles.aftermath.verdicts import Verdict
from battles.paper.services import Party, battle_record
from tests.factories import UnitFactory

# Morale 9, Loss Threshold 12, price 8,100, 42 days, pay 810. A replacement is 8,100 ÷ 26 = 312.
RIFLES = {"size": 3, "quality": 3, "armament": 3}
DROIDS = RIFLES | {"droid": True}
REPLACEMENT = 312_00


def rifles(faction, name="Rifles", **fields):
    return UnitFactory(**{"faction": faction, "name": name, "answers": RIFLES} | fields)


def fresh(unit):
    unit.refresh_from_db()
    return unit


def fought(gm, army, fates, days_ago=0):
    """Records a paper battle. Takes each unit's status and Losses."""
    return battle_record(
        actor=gm,
        name="Dry Gulch",
        day=gm.campaign.today - days_ago,
        parties=[Party(army.name, 1, army), Party("Pirates", 2)],
        winner=1,
        verdicts={unit.pk: Verdict(*fate) for unit, fate in fates.items()},
        loot={},
    )
