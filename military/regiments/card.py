"""What a regiment's card shows. It is worked out afresh each time, and is never in the note."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from campaign.viewer import Viewer
from military.models import Regiment
from military.visibility import visible_regiments
from military.worldmap.page import map_page
from rules.azgaar.raising.unit_types import label_of

NEAR = 12  # Map pixels. Any closer, and one box may hide another.


@dataclass(frozen=True)
class TroopLine:
    unit: str
    icon: str
    count: int
    listed: bool = True  # False once its unit type has been removed from the world.

    @property
    def label(self) -> str:
        return label_of(self.unit)


def troop_lines(regiment: Regiment) -> list[TroopLine]:
    """One for each of the world's unit types, then any others that the regiment still holds."""
    icons = {unit.name: unit.icon for unit in regiment.state.world.unit_types}
    return [
        TroopLine(unit, icons.get(unit, ""), regiment.troops.get(unit, 0), listed=unit in icons)
        for unit in (*icons, *sorted(regiment.troops.keys() - icons.keys()))
    ]


def card_page(request: HttpRequest, viewer: Viewer, regiment: Regiment) -> HttpResponse:
    x, y = regiment.place
    near = visible_regiments(viewer).filter(
        x__range=(x - NEAR, x + NEAR), y__range=(y - NEAR, y + NEAR)
    )
    from_base = regiment.state.world.scale.distance((x, y), (regiment.base_x, regiment.base_y))
    return map_page(
        request,
        viewer,
        "military/regiments/card.html",
        regiment,
        lines=[line for line in troop_lines(regiment) if line.count],
        neighbours=near.exclude(pk=regiment.pk).select_related("state"),
        from_base=round(from_base),
    )
