"""The overviews in the layout of the generator's own CSV files."""

from collections.abc import Sequence
from decimal import Decimal

from campaign.viewer import Viewer
from military.models import World
from military.overviews.lines import Line, RegimentLine, StateLine
from military.overviews.states import two_places
from rules.azgaar.forces import troops_of
from rules.azgaar.overviews import degrees
from rules.azgaar.world import Scale
from rules.rosters.writing import Cell, Rows

PLACE = ("X", "Y", "Latitude", "Longitude")


def military_rows(viewer: Viewer, world: World, lines: Sequence[StateLine]) -> Rows:
    names = _unit_names(viewer, world, lines)
    rows: list[list[Cell]] = [
        ["Id", "State", *map(_capitalised, names), "Total", "Population", "Rate", "War Alert"]
    ]
    for line in lines:
        troops = (line.troops.get(name, 0) for name in names)
        figures = (line.total, line.population, f"{two_places(line.rate)}%")
        rows.append([line.state.number, line.name, *troops, *figures, _number(line.state.alert)])
    return rows


def regiments_rows(viewer: Viewer, world: World, lines: Sequence[RegimentLine]) -> Rows:
    names, scale = _unit_names(viewer, world, lines), world.scale
    base_place = (f"Base {each}" for each in PLACE)
    rows: list[list[Cell]] = [
        ["State", "Id", "Icon", "Name", *map(_capitalised, names), *PLACE, *base_place]
    ]
    for line in lines:
        regiment = line.regiment
        base = _place(regiment.base_x, regiment.base_y, scale)
        rows.append(
            [
                line.state.name,
                regiment.number if line.is_own else None,
                regiment.icon,
                line.name,
                *(line.troops.get(name) for name in names),
                *_place(regiment.x, regiment.y, scale),
                *(each if line.is_own else None for each in base),
            ]
        )
    return rows


def _unit_names(viewer: Viewer, world: World, lines: Sequence[Line]) -> list[str]:
    """A player does not learn of a unit type from an empty column."""
    troops = troops_of(lines)
    return [unit.name for unit in world.unit_types if viewer.is_gm or troops[unit.name]]


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _place(x: float, y: float, scale: Scale) -> list[Decimal | None]:
    on_globe = degrees(x, y, scale) or (None, None)
    return [None if each is None else _number(each) for each in (x, y, *on_globe)]


def _number(value: float) -> Decimal:
    """Not text, in which a minus sign would be taken for the start of a formula."""
    return Decimal(two_places(value))
