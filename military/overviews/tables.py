"""What both overviews do alike: pick the columns of troops, sort, add up and show shares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from military.overviews.lines import Line
from rules.azgaar.forces import Arm, UnitType, troops_of
from rules.azgaar.numbers import whole
from rules.azgaar.overviews import percent
from rules.azgaar.raising.unit_types import label_of

L = TypeVar("L", bound=Line)

BY_ARM = "arms"
USUAL_SORT = "-total"


@dataclass(frozen=True)
class Column(Generic[L]):
    key: str
    label: str
    value: Callable[[L], float] | Callable[[L], str]
    is_number: bool = True


@dataclass(frozen=True)
class TroopColumn:
    key: str
    label: str
    names: Sequence[str]  # Of the unit types that it adds up.
    total: int

    def count(self, line: Line) -> int:
        return sum(line.troops.get(name, 0) for name in self.names)


@dataclass(frozen=True)
class Heading:
    label: str
    is_number: bool
    direction: str  # As `aria-sort` has it, or empty.
    next_sort: str


def arms_among(lines: Iterable[Line], unit_types: Iterable[UnitType]) -> list[Arm]:
    troops = troops_of(lines)
    present = {unit.arm for unit in unit_types if troops[unit.name]}
    return [arm for arm in Arm if arm in present]


def troop_columns(
    unit_types: Sequence[UnitType], troops: Mapping[str, int], show: str
) -> list[TroopColumn]:
    """One for each unit type, for each arm, or for each type of one arm. None is empty."""
    if show == BY_ARM:
        groups = [
            (f"arm:{arm}", arm.label, [unit.name for unit in unit_types if unit.arm == arm])
            for arm in Arm
        ]
    else:
        groups = [
            (f"unit:{unit.name}", f"{unit.icon} {label_of(unit.name)}", [unit.name])
            for unit in unit_types
            if show in {"", unit.arm}
        ]
    return [
        TroopColumn(key, label, names, total)
        for key, label, names in groups
        if (total := sum(troops.get(name, 0) for name in names))
    ]


class Table(Generic[L]):
    """Its sums and shares cover all its lines, whichever page is shown."""

    def __init__(
        self,
        lines: Sequence[L],
        own_columns: Sequence[Column[L]],
        unit_types: Sequence[UnitType],
        *,
        show: str = "",
        sort: str = "",
        shares: bool = False,
    ) -> None:
        self.shares = shares
        self.troop_columns = troop_columns(unit_types, troops_of(lines), show)
        if show not in {"", BY_ARM}:
            lines = [line for line in lines if any(c.count(line) for c in self.troop_columns)]
        self.columns: list[Column[L]] = [
            *own_columns,
            *(Column[L](each.key, each.label, each.count) for each in self.troop_columns),
        ]
        values = {column.key: column.value for column in self.columns}
        self.sort = sort if sort.removeprefix("-") in values else USUAL_SORT
        value = values[self.sort.removeprefix("-")]
        self.lines: list[L] = sorted(lines, key=value, reverse=self.sort.startswith("-"))
        self.total: int = sum(line.total for line in lines)

    @property
    def headings(self) -> list[Heading]:
        """A first click puts the largest numbers first, and names in the alphabet's order."""
        headings = []
        for column in self.columns:
            rising, falling = column.key, f"-{column.key}"
            direction = {rising: "ascending", falling: "descending"}.get(self.sort, "")
            first, second = (falling, rising) if column.is_number else (rising, falling)
            next_sort = second if self.sort == first else first
            headings.append(Heading(column.label, column.is_number, direction, next_sort))
        return headings

    def troop_cells(self, line: L) -> list[str]:
        return [
            self.shown(count, column.total) if (count := column.count(line)) else ""
            for column in self.troop_columns
        ]

    def shown(self, count: int, of: int, written: Callable[[int], str] = "{:,}".format) -> str:
        return f"{whole(percent(count, of))}%" if self.shares else written(count)
