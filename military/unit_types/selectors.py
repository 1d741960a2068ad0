from collections import Counter
from typing import NamedTuple

from campaign.viewer import Viewer
from military.models import World
from military.visibility import own_regiments
from rules.azgaar.forces import UnitType
from rules.azgaar.raising.unit_types import LIMITS, label_of

Places = dict[str, dict[int, str]]


class Holding(NamedTuple):
    """A unit type, and how much of it is in the field."""

    unit: UnitType
    troops: int
    regiments: int

    @property
    def label(self) -> str:
        return label_of(self.unit.name)


def holdings(viewer: Viewer, world: World) -> list[Holding]:
    troops: Counter[str] = Counter()
    regiments: Counter[str] = Counter()
    for held in own_regiments(viewer).values_list("troops", flat=True):
        troops.update(held)
        regiments.update(name for name, count in held.items() if count)
    return [Holding(unit, troops[unit.name], regiments[unit.name]) for unit in world.unit_types]


def limit_choices(world: World) -> Places:
    """The names of all that each limit can allow, by id. As in the generator, 0 is not offered."""
    gazetteer = world.atlas.gazetteer
    states = dict(world.states.values_list("number", "name"))
    named = (gazetteer.biomes, states, gazetteer.cultures, gazetteer.religions)
    return {
        limit: {key: names[key] for key in sorted(names, key=names.__getitem__) if key}
        for limit, names in zip(LIMITS, named, strict=True)
    }


def limits_in_words(world: World) -> dict[str, list[str]]:
    """Each limited unit type's limits, by its name."""
    limited = [
        (unit.name, limit, ids)
        for unit in world.unit_types
        for limit in LIMITS
        if (ids := getattr(unit, limit)) is not None
    ]
    choices = limit_choices(world) if limited else {}
    words: dict[str, list[str]] = {}
    for name, limit, ids in limited:
        allowed = ", ".join(place for key, place in choices[limit].items() if key in ids)
        words.setdefault(name, []).append(f"{limit.capitalize()}: {allowed or 'none'}")
    return words
