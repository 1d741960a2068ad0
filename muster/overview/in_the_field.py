"""A faction's regiments and marches, at a glance."""

from dataclasses import dataclass

from django.db.models import Q

from campaign.models import Faction
from campaign.viewer import Viewer
from military.marches.selectors import Progress, progress_of, visible_marches
from military.models import Regiment, World
from military.visibility import own_regiments

MOST_SHOWN = 5


@dataclass(frozen=True)
class Field:
    regiments: list[Regiment]  # The strongest first.
    marches: list[Progress]  # The first to arrive first.

    @property
    def troops(self) -> int:
        return sum(regiment.total for regiment in self.regiments)

    @property
    def only_state(self) -> int | None:
        """The id of the regiments' state, unless they have several."""
        states = {regiment.state_id for regiment in self.regiments}
        return states.pop() if len(states) == 1 else None

    @property
    def next_arrivals(self) -> list[Progress]:
        return self.marches[:MOST_SHOWN]

    @property
    def standing(self) -> list[Regiment]:
        """The strongest of those that are not on the march."""
        marching = {each.march.regiment_id for each in self.marches}
        return [each for each in self.regiments if each.pk not in marching][:MOST_SHOWN]


def field_of(viewer: Viewer, faction: Faction) -> Field | None:
    if not (world := World.objects.filter(campaign=viewer.campaign).first()):
        return None
    own = own_regiments(viewer).filter(state__faction=faction)
    marches = visible_marches(viewer).filter(
        Q(regiment__state__faction=faction) | Q(army__faction=faction)
    )
    regiments = sorted(own.defer("note", "footing"), key=lambda regiment: -regiment.total)
    progress = progress_of(marches, world, viewer.campaign.today)
    return Field(regiments, progress) if regiments or progress else None
