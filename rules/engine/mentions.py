"""The names in a line of the log."""

from collections.abc import Iterable, Mapping

from rules.engine.forces import Army, Forces, Unit, UnitT
from rules.engine.scene import Mention

Parts = tuple[str | Mention, ...]


def joined(mentions: Iterable[Mention], last: str = " and ") -> Parts:
    parts: list[str | Mention] = [part for mention in mentions for part in (", ", mention)][1:]
    if len(parts) > 1:
        parts[-2] = last
    return tuple(parts)


class Names:
    def __init__(self, state: Forces[UnitT, Army]) -> None:
        self._armies = state.army
        self._units: Mapping[int, Unit] = state.unit

    def army(self, army: int) -> Mention:
        return Mention(self._armies[army].name, army)

    def side(self, side: int) -> Parts:
        return joined(self.army(army.id) for army in self._armies.values() if army.side == side)

    def unit(self, unit: int) -> Mention:
        found = self._units[unit]
        return Mention(found.name, found.army)
