"""Choosing names for units, and listing them in a sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from campaign.models import Faction
from rules.words import listed, ordinal
from units.models import Design, Numbering

MOST_LISTED = 5


def abridged(names: Sequence[object]) -> str:
    """Write "A, B and C", or the first few and "12 more"."""
    words = [str(name) for name in names]
    if len(words) > MOST_LISTED:
        words[MOST_LISTED - 1 :] = [f"{len(words) - MOST_LISTED + 1:,} more"]
    return listed(words)


def next_names(faction: Faction, design: Design, how_many: int) -> list[str]:
    """What the faction's next units of this design will be called."""
    first = last_number(faction, design) + 1
    return [f"{ordinal(number)} {design.name}" for number in range(first, first + how_many)]


def last_number(faction: Faction, design: Design) -> int:
    """The highest number given so far, whether by Muster or in a name that the GM typed."""
    kind = design.name.casefold()
    numbered = re.compile(rf"([0-9]{{1,6}})(?:st|nd|rd|th) {re.escape(kind)}")
    names = faction.units.values_list("name", flat=True)
    borne = [int(match[1]) for name in names if (match := numbered.fullmatch(name.casefold()))]
    given = Numbering.objects.filter(faction=faction, kind=kind).values_list("last", flat=True)
    return max([0, *borne, *given])


def free_names(names: Iterable[str], taken: Iterable[str], longest: int) -> Iterator[str]:
    """Each name, marked "(2)" or the like if it is taken, or if an earlier one has just got it."""
    used = {other.casefold() for other in taken}
    for name in names:
        stem = name[: longest - len(" (99999)")]
        tries = chain([name], (f"{stem} ({number})" for number in count(2)))
        free = next(each for each in tries if each.casefold() not in used)
        used.add(free.casefold())
        yield free
