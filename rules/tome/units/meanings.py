"""What a race, a mount or an ability does for a unit, in a sentence or two."""

from rules.tome.units.designs import Design
from rules.tome.units.parts import OwnAbility
from rules.tome.units.tables import MOUNTS, RACES, Mount, Race


def race_meaning(race: Race) -> str:
    scores = f"Str {race.strength}, Int {race.intelligence or 'none'}, Wis {race.wisdom}"
    return (
        f"A race: HD {race.hit_dice}, BAB +{race.base_attack}, {scores}, CR {race.cr} and a speed "
        f"of {race.speed} ft. Its units' figures start from these."
    )


def mount_meaning(mount: Mount) -> str:
    return (
        f"A mount. It adds {mount.hit_dice // 2} HP, joins in the rider's blows, and sets the "
        f"unit's Move by its speed of {mount.speed} ft."
    )


def own_meanings(design: Design) -> dict[str, str]:
    """Of each of the GM's own parts that the design is built with, by name."""
    meanings = {ability.name: _ability_meaning(ability) for ability in design.abilities}
    if design.race and design.race not in RACES.values():
        meanings[design.race.name] = race_meaning(design.race)
    if design.mount and design.mount not in MOUNTS.values():
        meanings[design.mount.name] = mount_meaning(design.mount)
    return meanings


def _ability_meaning(ability: OwnAbility) -> str:
    when = " that works only while Set or Fortified" if ability.needs_set else ""
    return f"An ability{when}. {ability.text or 'The GM says what it does.'}"
