"""A location's slots as a person lists them: "Shoulder; PPC; Endo Steel (3 slots)".

A weapon is named once, and fills as many slots as it needs.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.battletech.fittings import EMPTY, part_named
from rules.battletech.record_sheet import Fitting, Slot
from rules.questions import SEPARATOR, lines_of
from rules.words import counted

_SIZED = re.compile(r"(?P<name>.+) ?\((?P<slots>[0-9]{1,2}) ?slots?\)", re.IGNORECASE)
_SEVERAL = (
    re.compile(r"(?P<name>.+) [x×] ?(?P<count>[0-9]{1,2})", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,2}) ?[x×]? (?P<name>.+)", re.IGNORECASE),
)
_LISTED_SINGLY = {Fitting.WEAPON, Fitting.AMMUNITION, Fitting.HEAT_SINK, Fitting.JUMP_JET}


def slot_names(loadout: str) -> list[str]:
    """A name for each slot that the loadout fills."""
    return [name for line in lines_of(loadout) for name in _filled_by(line)]


def _filled_by(line: str) -> list[str]:
    if sized := _SIZED.fullmatch(line):
        return [sized["name"].strip()] * int(sized["slots"])
    for pattern in _SEVERAL:
        several = pattern.fullmatch(line)
        if several and (part := part_named(several["name"])).fitting is not Fitting.INERT:
            return [part.name] * part.slots * int(several["count"])
    return [line] * part_named(line).slots


def loadout_of(slots: Iterable[Slot]) -> str:
    names = [slot.name for slot in slots]
    while names and names[-1] == EMPTY.name:
        names.pop()
    runs = ((name, len(list(run))) for name, run in groupby(names))
    return SEPARATOR.join(line for name, length in runs for line in _lines(name, length))


def _lines(name: str, slots: int) -> Iterator[str]:
    part = part_named(name)
    if part.fitting in _LISTED_SINGLY or (slots == 1 and not _SIZED.fullmatch(name)):
        whole, slots = divmod(slots, part.slots)
        yield from [name] * whole
    if slots:
        yield f"{name} ({counted(slots, 'slot')})"
