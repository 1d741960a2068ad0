"""Lists of names in a line of the log."""

from collections.abc import Iterable

from rules.engine.scene import Mention

Parts = tuple[str | Mention, ...]


def joined(mentions: Iterable[Mention], last: str = " and ") -> Parts:
    parts: list[str | Mention] = [part for mention in mentions for part in (", ", mention)][1:]
    if len(parts) > 1:
        parts[-2] = last
    return tuple(parts)
