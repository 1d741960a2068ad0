"""Who comes to a clash, on which side, and where it is fought."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from battles.models import Force
from battles.setup.entrants import Enemy, Entrant
from battles.setup.fields import Runner
from military.models import Army, Regiment, State, World
from rules.azgaar.places import Place, place_at
from rules.azgaar.world import Point
from rules.engine.play import Temperament
from rules.refusal import Refusal

ATTACKERS, DEFENDERS = 1, 2
SIDE_NAMES = {ATTACKERS: "Attackers", DEFENDERS: "Defenders"}

Party = Regiment | Army
Leader = State | Army  # Each has a force of its own.
Kind = TypeVar("Kind", bound=Party)


@dataclass(frozen=True)
class Sides:
    attackers: Sequence[Party]
    defenders: Sequence[Party]

    def __iter__(self) -> Iterator[tuple[int, Party]]:
        yield from ((ATTACKERS, party) for party in self.attackers)
        yield from ((DEFENDERS, party) for party in self.defenders)

    @property
    def regiments(self) -> list[Regiment]:
        return [party for _, party in self if isinstance(party, Regiment)]

    @property
    def armies(self) -> list[Army]:
        return [party for _, party in self if isinstance(party, Army)]

    @property
    def leaders(self) -> dict[Leader, int]:
        """The side of each state and army."""
        return {leader_of(party): side for side, party in self}

    @property
    def point(self) -> Point:
        """Where the first defender stands."""
        return position_of(self.defenders[0])

    def regiments_of(self, state: State) -> list[Regiment]:
        return [regiment for regiment in self.regiments if regiment.state == state]

    def afresh(self, world: World) -> "Sides":
        """The same parties as they are now, or a refusal if they cannot fight each other."""
        sides = Sides(afresh(world, self.attackers), afresh(world, self.defenders))
        if not (sides.attackers and sides.defenders):
            raise Refusal("A battle needs at least one attacker and one defender.")
        for party in sides.attackers:
            if party in sides.defenders:
                raise Refusal(f"{party} cannot attack itself.")
            if leader_of(party) in map(leader_of, sides.defenders):
                raise Refusal(f"{party} cannot attack its own state, {leader_of(party)}.")
        return sides


def afresh(world: World, parties: Sequence[Kind]) -> list[Kind]:
    regiments = Regiment.objects.filter(state__world=world, retired=False)
    armies = Army.objects.filter(faction__campaign=world.campaign_id, retired=False)
    standing: dict[Party, Party] = {
        each: each
        for rows in (regiments.select_related("state__faction"), armies.select_related("faction"))
        for each in rows.filter(pk__in=[party.pk for party in parties])
    }
    for party in parties:
        if party not in standing:
            raise Refusal(f"{party} is no longer on the map.")
        _check_free(standing[party])
    return [cast(Kind, standing[party]) for party in dict.fromkeys(parties)]


def leader_of(party: Party) -> Leader:
    return party.state if isinstance(party, Regiment) else party


def position_of(party: Party) -> Point:
    if isinstance(party, Regiment):
        return party.place
    if not hasattr(party, "camp"):
        raise Refusal(f"{party} is not on the map. Place it there first.")
    return party.camp.x, party.camp.y


def place_of(world: World, point: Point) -> Place:
    return place_at(*point, world.atlas.gazetteer, world.atlas.cells)


def nearest_first(world: World, parties: Sequence[Kind], point: Point) -> list[tuple[Kind, float]]:
    """Each with its distance, in the world's own unit."""
    scale = world.scale
    measured = ((each, scale.distance(position_of(each), point)) for each in parties)
    return sorted(measured, key=lambda each: each[1])


def has_players(leader: Leader) -> bool:
    return bool(leader.faction and leader.faction.players.exists())


def entrant_for(leader: Leader, side: int, runners: Mapping[Leader, Runner]) -> Entrant:
    manned = has_players(leader)
    control, temperament = runners.get(leader, (Force.Control.PLAYERS, Temperament.BALANCED))
    if control == Force.Control.PLAYERS and not manned:
        control = Force.Control.GM
    army = leader if isinstance(leader, Army) else Enemy(leader.name, {}, faction=leader.faction)
    return Entrant(army, side, control=control, temperament=temperament)


def _check_free(party: Party) -> None:
    position_of(party)
    if isinstance(party, Regiment) and party.in_battle:
        raise Refusal(f"{party} is already in a battle. Finish that one, or call it off.")
    if isinstance(party, Regiment) and not party.total:
        raise Refusal(f"{party} has no troops.")
