"""Carrying a clash's result to the world, within a service that holds the locks."""

from collections.abc import Set
from dataclasses import dataclass

from django.db.models import Q

from battles.clashes.chronicle import chronicle_clash
from battles.clashes.tolls import Toll, tolls_of
from battles.models import Battle, Clash
from campaign.viewer import Viewer
from military.marches.services import marches_end_in_battle
from rules.refusal import Refusal


@dataclass(frozen=True)
class Sequel:
    """What the GM adds to a clash's result."""

    outcome: str = ""
    retire: Set[int] = frozenset()  # Wiped-out regiments, by their numbers in the clash.


def clash_of(battle: Battle) -> Clash | None:
    clash = Clash.objects.filter(battle=battle).select_related("world").first()
    if clash:
        clash.battle = battle
    return clash


def clash_settle(*, actor: Viewer, clash: Clash, sequel: Sequel) -> None:
    tolls = tolls_of(clash)
    for toll in tolls:
        _reduce(clash, toll, retire=toll.contingent.number in sequel.retire)
    clash.outcome = sequel.outcome
    clash.save()
    marches_end_in_battle(
        regiments=[toll.contingent.regiment for toll in tolls if toll.contingent.regiment],
        armies=[force.army for force in clash.battle.forces.select_related("army") if force.army],
        day=clash.battle.day,
    )
    _mark(clash)
    chronicle_clash(actor, clash, tolls)


def _reduce(clash: Clash, toll: Toll, *, retire: bool) -> None:
    contingent = toll.contingent
    if retire and toll.left:
        raise Refusal(f"{contingent} still has troops, so it cannot be retired here.")
    contingent.losses = {loss.unit_type: loss.lost for loss in toll.losses if loss.lost}
    contingent.retired = retire
    contingent.save()
    if regiment := contingent.regiment:
        lost = clash.as_now(contingent.losses)
        regiment.troops = {n: max(had - lost.get(n, 0), 0) for n, had in regiment.troops.items()}
        regiment.in_battle, regiment.retired, regiment.footing = False, retire, {}
        regiment.save()


def _mark(clash: Clash) -> None:
    if clash.world is None:
        return
    battle = clash.battle
    mark = clash.world.battlefields.create(
        name=battle.name,
        day=battle.day,
        x=clash.x,
        y=clash.y,
        battle_number=battle.number,
        public=battle.public,
    )
    fought = Q(regiments__contingents__clash=clash) | Q(faction__in=battle.forces.values("faction"))
    mark.states.set(clash.world.states.filter(fought).distinct())
