"""What a hit does to a J-27, besides its damage (G24)."""

from rules.battletech import tables
from rules.battletech.battle.combat.events.harm import MotiveRolled, VehicleCritical
from rules.battletech.battle.combat.pilots import put_out
from rules.battletech.battle.combat.rolls import Roller
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Unit
from rules.battletech.tables import Side, divided

TELLING_ROLLS = (*tables.VEHICLE_CRITICAL_ROLLS, *tables.MOTIVE_ROLLS)


def shake(referee: Referee, unit: Unit, roller: Roller, rolled: int, side: Side) -> None:
    """Follow up one of the `TELLING_ROLLS`."""
    if rolled in tables.VEHICLE_CRITICAL_ROLLS:
        _critical(referee, unit, roller)
    else:
        _motive(referee, unit, roller, tables.MOTIVE_MODIFIERS[side])


def _critical(referee: Referee, unit: Unit, roller: Roller) -> None:
    roll = roller.afresh("vehicle critical hit")
    fatal = sum(roll) >= tables.VEHICLE_DESTROYED
    mounts = range(len(unit.sheet.mounts) if sum(roll) >= tables.LAUNCHER_LOST else 0)
    lost = tuple(index for index in mounts if index not in unit.jammed)
    referee.record(VehicleCritical(unit.id, roll, lost, fatal))
    if fatal:
        put_out(referee, unit, "a critical hit wrecked it")


def _motive(referee: Referee, unit: Unit, roller: Roller, modifier: int) -> None:
    roll = roller.afresh("motive damage")
    result = sum(roll) + modifier
    before = after = unit.sheet.walk - unit.cruise_lost
    if result >= tables.STALLED:
        after = 0
    elif result >= tables.CRUISE_HALVED:
        after = divided(before, 2)
    elif result >= tables.CRUISE_LESS_ONE:
        after = max(0, before - 1)
    referee.record(MotiveRolled(unit.id, roll, modifier, before, after, result >= tables.STALLED))
