"""What happens to a mission's objectives, and how the log tells it."""

from rules.battletech.battle.combat.wording import mention
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import NOWHERE
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.missions import Cast, FacesExhibit


class Briefed(Fact, frozen=True):
    """One of the generators' results, or a part of the briefing."""

    cast: Cast

    def apply(self, state: State) -> None:
        state.mission.casts = state.mission.casts[1:]


class CacheWatched(Fact, frozen=True):
    """These units can still pick the cache up at the end of this turn."""

    units: tuple[int, ...] = ()

    def apply(self, state: State) -> None:
        state.mission.beside = self.units


class CacheContested(Fact, frozen=True):
    pass


class CacheTaken(Fact, frozen=True):
    unit: int

    def apply(self, state: State) -> None:
        state.mission.carrier, state.mission.beside = self.unit, ()


class CacheDropped(Fact, frozen=True):
    unit: int
    cell: int

    def apply(self, state: State) -> None:
        state.mission.carrier, state.mission.cache = None, self.cell


FACTS = (Briefed, CacheWatched, CacheContested, CacheTaken, CacheDropped)


def describe(state: State, event: Event) -> Line | None:
    """None for an event that is not the mission's, or that needs no line."""
    match event:
        case Briefed(cast=cast):
            text = f"{cast.purpose}: {cast.meaning.removesuffix('.')}."
            return Line((text,), exhibit=FacesExhibit(cast.faces) if cast.faces else None)
        case CacheContested():
            return Line(("Both sides reached for the data cache, so nobody got it.",))
        case CacheTaken():
            return Line((mention(state, event.unit), " picked up the data cache."))
        case CacheDropped():
            where = "" if event.cell == NOWHERE else f" at {hex_name(state, event.cell)}"
            return Line((mention(state, event.unit), f" dropped the data cache{where}."))
    return None
