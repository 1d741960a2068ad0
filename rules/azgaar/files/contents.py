"""What every layout of file comes down to, before it is checked."""

from collections import defaultdict
from dataclasses import dataclass

from rules.azgaar.cells import Cells
from rules.azgaar.files.entries import Entry
from rules.azgaar.mesh import Mesh
from rules.words import listed

MOST_NAMED = 5


class Warnings:
    """One line for each kind of repair, however many things needed it."""

    def __init__(self) -> None:
        self._subjects: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, message: str, subject: str = "") -> None:
        self._subjects[message][subject] = None

    def unseen(self, layout: str) -> None:
        self.add(
            "Muster has not been tried on a real file with this layout, so check the figures",
            layout,
        )

    def lines(self) -> tuple[str, ...]:
        return tuple(
            _line(message, [subject for subject in subjects if subject])
            for message, subjects in self._subjects.items()
        )


def _line(message: str, subjects: list[str]) -> str:
    if len(subjects) > MOST_NAMED + 1:
        subjects = [*subjects[:MOST_NAMED], f"{len(subjects) - MOST_NAMED:,} more"]
    return f"{message}: {listed(subjects)}." if subjects else f"{message}."


def decoded(content: bytes, warnings: Warnings) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        warnings.add("Some letters were not UTF-8 text, and were replaced")
        return content.decode(errors="replace")


@dataclass(frozen=True, kw_only=True)
class Contents:
    version: str
    format: str
    settings: Entry  # In the layout of 1.152, which older ones are brought to.
    lists: Entry  # States, burgs, cultures, religions, provinces, rivers, biomes and notes.
    cells: Cells | None
    mesh: Mesh | None
    warnings: Warnings
