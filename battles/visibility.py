"""Which battles each viewer may watch, and what they may know and do in one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from battles.models import Battle, Force
from campaign.viewer import Viewer


@dataclass(frozen=True)
class Seat:
    """Someone's place at one battle. The default is that of a mere onlooker."""

    referee: bool = False  # The GM, or whoever made this practice battle.
    is_gm: bool = False
    owns: frozenset[int] = frozenset()  # The armies whose reserves they know of.
    commands: frozenset[int] = frozenset()  # The armies that they may give orders to.

    def view(self, battle: Battle, state: Any) -> Any:
        """The state without what this seat may not know. Events are never secret."""
        return state if self.referee else battle.rules.view(state, self.owns)


ONLOOKER = Seat()


def seat_at(viewer: Viewer, battle: Battle, forces: Iterable[Force] | None = None) -> Seat:
    forces = list(battle.forces.all() if forces is None else forces)
    if viewer.is_gm or battle.keeper_id == viewer.user.pk:
        armies = frozenset(force.number for force in forces)
        return Seat(referee=True, is_gm=viewer.is_gm, owns=armies, commands=armies)
    own = [force for force in forces if viewer.knows(force.faction_id)]
    return Seat(
        owns=frozenset(force.number for force in own),
        commands=frozenset(each.number for each in own if each.control == Force.Control.PLAYERS),
    )


def may_watch(viewer: Viewer, battle: Battle, seat: Seat) -> bool:
    """What `visible_battles` asks of the database, for a battle that is already in hand."""
    in_campaign = battle.campaign_id == viewer.campaign.pk
    return in_campaign and (battle.public or seat.referee or bool(seat.owns))


def visible_battles(viewer: Viewer) -> QuerySet[Battle]:
    # The states are long, and a list has no use for them.
    return _watchable(viewer).defer("opening", "current")


def battle_or_404(viewer: Viewer, number: int) -> Battle:
    """A battle that has a log, as one fought on paper has not."""
    return get_object_or_404(_watchable(viewer), number=number, on_paper=False)


def _watchable(viewer: Viewer) -> QuerySet[Battle]:
    battles = viewer.campaign.battles.all()
    if viewer.is_gm:
        return battles
    fought_in = Force.objects.filter(viewer.known()).values("battle")
    return battles.filter(Q(public=True) | Q(keeper=viewer.user) | Q(pk__in=fought_in))
