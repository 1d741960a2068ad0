"""The battles in a unit's service record."""

from collections.abc import Iterator

from battles.models import Homecoming
from battles.visibility import visible_battles
from campaign.viewer import Viewer
from rules.customs import Gauge
from units.models import Unit
from units.records.record import Hour, Line


def battles_fought(viewer: Viewer, unit: Unit) -> Iterator[Line]:
    homecomings = (
        unit.homecomings.filter(settlement__battle__in=visible_battles(viewer))
        .select_related("settlement__battle", "combatant")
        .prefetch_related("settlement__battle__forces")
        .defer("settlement__battle__opening", "settlement__battle__current")
    )
    for homecoming in homecomings:
        battle = homecoming.settlement.battle
        replay = () if battle.on_paper else (("Replay", battle.url("battle-replay")),)
        links = (*replay, ("Report", battle.url("battle-report")))
        story = _story(homecoming, viewer.campaign.words.gauge)
        yield Line(day=battle.day, hour=Hour.BATTLE, text=story, links=links)


def _story(homecoming: Homecoming, gauge: Gauge) -> str:
    battle = homecoming.settlement.battle
    forces = battle.forces.all()
    own = [
        force for force in forces if force.army_id and force.army_id == homecoming.army_before_id
    ]
    own = own or [force for force in forces if force.faction_id == homecoming.faction_before_id]
    won = any(force.side == battle.winner for force in own)
    result = "a draw" if battle.winner is None else "a victory" if won else "a defeat"
    outcome = homecoming.outcome_label
    if homecoming.outcome == Unit.Status.READY or gauge.counts_up:
        reading = gauge.read(homecoming.sheet.toughness, homecoming.wounds)
        outcome += f" with {gauge.phrase(reading.value)}"
    return f"Fought in {battle}, {result}. {outcome}."
