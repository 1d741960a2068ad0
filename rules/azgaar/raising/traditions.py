"""A new regiment's emblem, and the story of its founding."""

from random import Random

from rules.azgaar.numbers import clamp, whole
from rules.azgaar.regiments import home_of
from rules.azgaar.world import State, World

ROYAL_EMBLEM = "👑"


def emblem(world: World, state: State, *, cell: int, naval: bool, troops: dict[str, int]) -> str:
    _, burg = home_of(world, cell)
    if not naval and state.form == "Monarchy" and burg and burg.capital:
        return ROYAL_EMBLEM
    most_numerous = max(troops, key=troops.__getitem__)
    return next(unit.icon for unit in world.unit_types if unit.name == most_numerous)


def note(world: World, state: State, *, cell: int, naval: bool, chance: Random) -> str:
    """Only what stays true: no name, no strength and no present year."""
    founding = f"Formed in {_founding(world, state, chance)}."
    province, burg = home_of(world, cell)
    home = burg.name if burg else province.full_name if province else ""
    return f"{founding} {'Based' if naval else 'Stationed'} in {home}." if home else founding


def _founding(world: World, state: State, chance: Random) -> str:
    now, era = world.gazetteer.year, world.gazetteer.era
    if not state.wars:
        year = whole(clamp(chance.gauss(now - 100, 150), 1, max(now - 6, 1)))
        return f"{year} {era}".strip()
    war = chance.choice(state.wars)
    year = chance.randint(*sorted((war.start, now if war.end is None else war.end)))
    return f"{year} {era}".strip() + f", during the {war.name}"
