"""The forces that the GM is offered for a clash."""

from dataclasses import dataclass

from battles.clashes.selectors import fit_regiments, free_armies
from battles.clashes.sides import Leader, Party, Sides, leader_of, nearest_first, position_of
from campaign.viewer import Viewer
from military.models import Regiment, World
from military.models.marches import key_of
from rules.refusal import Refusal

NEARBY = 8
FOREIGN = 4  # More that are offered when the nearest are all friends.


@dataclass(frozen=True)
class Candidate:
    party: Party
    distance: float
    side: int | None = None

    @property
    def key(self) -> str:
        return key_of(self.party)

    @property
    def leader(self) -> Leader:
        return leader_of(self.party)

    @property
    def owner(self) -> str:
        party = self.party
        if isinstance(party, Regiment):
            return party.state.with_faction
        return f"an army of {party.faction}"

    @property
    def regiment(self) -> Regiment | None:
        return self.party if isinstance(self.party, Regiment) else None


def candidates_for(viewer: Viewer, world: World, asked: Sides) -> list[Candidate]:
    """Those that were asked for, and then others, nearest first."""
    for party in asked.attackers:
        if party in asked.defenders:
            raise Refusal(f"{party} cannot attack itself.")
    named = {party: side for side, party in asked}
    point = position_of([*asked.defenders, *asked.attackers][0])
    free: list[Party] = [*fit_regiments(viewer), *free_armies(viewer)]
    nearest = nearest_first(world, free, point)
    others = [Candidate(party, away) for party, away in nearest if party not in named]
    offered = others[:NEARBY]
    if not (asked.attackers and asked.defenders):
        foreign = [each for each in others if each.leader not in asked.leaders][:FOREIGN]
        offered += [each for each in foreign if each not in offered]
    away = dict(nearest_first(world, list(named), point))
    return [*(Candidate(party, away[party], side) for party, side in named.items()), *offered]
