"""Which design stands for each unit type, and at what scale."""

from dataclasses import dataclass

from django.db.models import QuerySet

from battles.models import Counterpart
from military.models import World
from rules.azgaar.forces import UnitType
from rules.azgaar.zoom import suggested_design, suggested_scale
from units.designs.selectors import worked_designs
from units.models import Design


@dataclass(frozen=True)
class Row:
    kind: UnitType
    design: Design | None
    scale: int
    suggested: bool


def usable_designs(world: World) -> QuerySet[Design]:
    return Design.objects.filter(campaign=world.campaign_id, retired=False)


def table_of(world: World) -> list[Row]:
    """A type that the GM has not yet decided on takes Muster's suggestion."""
    stored = {each.unit_type: each for each in Counterpart.objects.filter(world=world)}
    worked = worked_designs(usable_designs(world), world.campaign)
    sheets = {each.design.name: each.sheet for each in worked if each.sheet}
    by_name: dict[str | None, Design] = {w.design.name: w.design for w in worked if w.sheet}
    by_id: dict[int | None, Design] = {w.design.pk: w.design for w in worked if w.sheet}
    rate = world.scale.population_rate

    def row(kind: UnitType) -> Row:
        if chosen := stored.get(kind.name):
            return Row(kind, by_id.get(chosen.design_id), chosen.scale, suggested=False)
        design = by_name.get(suggested_design(kind, sheets))
        return Row(kind, design, suggested_scale(kind, rate), suggested=True)

    return [row(kind) for kind in world.unit_types]
