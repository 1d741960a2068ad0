"""Which slot a critical hit finds (G18)."""

from rules.battletech.battle.combat.capability import shots_in
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.rolls import Roller
from rules.battletech.battle.referee import Throw
from rules.battletech.battle.unit import Unit
from rules.battletech.record_sheet import Fitting, Location
from rules.battletech.tables import INWARD

_SKIPPED = {Fitting.EMPTY, Fitting.FILLER, Fitting.CASE}
_BLOCK = 6  # A record sheet numbers its slots in blocks of one die.


def open_slots(unit: Unit, where: Location) -> list[int]:
    hit = unit.damage.slots.get(where, ())
    slots = enumerate(unit.sheet.slots.get(where, ()))
    return [index for index, slot in slots if slot.fitting not in _SKIPPED and index not in hit]


def where_criticals_land(unit: Unit, where: Location) -> Location:
    """They pass inward from a location that had nothing to hit when the phase began."""
    while where in INWARD and where not in unit.breached and not open_slots(unit, where):
        where = INWARD[where]
        if where in fitness(unit).gone:
            return Location.CT
    return where


def pick_slot(roller: Roller, slots: list[int]) -> tuple[int, tuple[Throw, ...]]:
    """As at the table: a die for the block and one for the slot, until they find an open one."""
    if len(slots) == 1:
        return slots[0], ()
    blocks = {slot // _BLOCK for slot in slots}
    tries: list[Throw] = []
    while True:
        half = (roller.d6("upper or lower critical slots"),) if len(blocks) > 1 else ()
        die = roller.d6("critical slot")
        tries.append((*half, die))
        block = (half[0] - 1) // 3 if half else min(blocks)
        if (slot := block * _BLOCK + die - 1) in slots:
            return slot, tuple(tries)


def holds_ammunition(unit: Unit, where: Location) -> bool:
    """That could explode."""
    slots = unit.sheet.slots.get(where, ())
    bins = (
        slots[i].item for i in open_slots(unit, where) if slots[i].fitting is Fitting.AMMUNITION
    )
    return any(unit.sheet.bins[index].blast and shots_in(unit, index) for index in bins)


def has_case(unit: Unit, where: Location) -> bool:
    slots = unit.sheet.slots.get(where, ())
    return unit.sheet.clan or any(slot.fitting is Fitting.CASE for slot in slots)
