"""Carrying a clash's result to the world, and taking it back.

Each of these runs within a service that holds the campaign's and the battle's locks.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from django.db.models import Q

from battles.clashes.roll import engage
from battles.clashes.tolls import Toll, tolls_of
from battles.models import Battle, Clash, Contingent, Settlement
from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from military.models import Battlefield, Regiment, State
from rules.refusal import Refusal
from rules.words import listed

Audience = ChronicleEntry.Audience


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
    _mark(clash)
    _chronicle(actor, clash, tolls)


def regiments_release(battle: Battle) -> None:
    Regiment.objects.filter(contingents__clash__battle=battle).update(in_battle=False)


def clash_obstacles(clash: Clash, settlement: Settlement) -> Iterator[str]:
    """Each thing that has since built on the result, as a sentence."""
    since = Q(clash__battle__status__in=[Battle.Status.LIVE, Battle.Status.FINISHED]) | Q(
        clash__battle__settlement__gt=settlement.pk
    )
    later = Contingent.objects.filter(since, regiment__contingents__clash=clash)
    battles = dict(later.values_list("regiment", "clash__battle__name"))
    campaign = clash.battle.campaign
    pay_day = campaign.calendar.next_pay_day(settlement.day)
    paid = clash.world and clash.world.pays_regiments and pay_day <= campaign.today
    for each in clash.contingents.select_related("regiment__state__faction"):
        regiment = each.regiment
        if regiment is None or (regiment.retired and not each.retired):
            yield f"{each}: no longer on the map."
        elif regiment.pk in battles:
            yield f"{each}: went on to fight in {battles[regiment.pk]}."
        elif Counter(regiment.troops) != Counter(clash.as_now(each.survivors)):
            yield f"{each}: its troops have changed."
        elif paid and each.lost and (payer := regiment.state.faction) and payer.keeps_books:
            day = campaign.calendar.format(pay_day)
            yield f"{each}: would have been paid differently on {day}."


def clash_reverse(clash: Clash) -> None:
    regiments = []
    for each in clash.contingents.select_related("regiment"):
        if regiment := each.regiment:
            regiment.troops |= clash.as_now(each.troops)
            regiment.retired, regiment.footing = False, {}
            regiment.save()
            regiments.append(regiment)
    engage(regiments)
    clash.contingents.update(losses={}, retired=False)
    clash.outcome = ""
    clash.save()
    Battlefield.objects.filter(world=clash.world, battle_number=clash.battle.number).delete()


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


def _chronicle(actor: Viewer, clash: Clash, tolls: Sequence[Toll]) -> None:
    """Each state's players learn their own losses. The outcome goes to all who could watch."""
    battle = clash.battle

    def tell(text: str, known_to: Faction | Audience) -> None:
        text = f"{battle}: {text}"
        chronicle_write(actor=actor, text=text, known_to=known_to, battle_number=battle.number)

    by_state: dict[State, list[Toll]] = {}
    for toll in tolls:
        if regiment := toll.contingent.regiment:
            by_state.setdefault(regiment.state, []).append(toll)
    for state, own in by_state.items():
        tell(_account(battle, state, own), state.faction or Audience.GM)
    if clash.outcome:
        forces = battle.forces.select_related("faction")
        factions = [*(force.faction for force in forces), *(state.faction for state in by_state)]
        told: list[Faction | Audience] = [each for each in dict.fromkeys(factions) if each]
        for known_to in [Audience.EVERYONE] if battle.public else told or [Audience.GM]:
            tell(clash.outcome, known_to)


def _account(battle: Battle, state: State, tolls: Sequence[Toll]) -> str:
    """A public battle's result has an entry of its own, so only a private one's is told here."""
    how = "" if battle.public else f" {_how_it_fared(battle, tolls[0].contingent.force.side)}, and"
    lost, came = sum(toll.lost for toll in tolls), sum(toll.contingent.total for toll in tolls)
    text = f"{state.with_faction}{how} lost {lost:,} of {came:,} troops."
    if gone := [toll.contingent.name for toll in tolls if not toll.left]:
        text += f" Nothing is left of {listed(gone)}."
    return text


def _how_it_fared(battle: Battle, side: int) -> str:
    foes = listed(force.name for force in battle.forces.exclude(side=side))
    if battle.winner is None:
        return f"drew with {foes}"
    return f"beat {foes}" if battle.winner == side else f"was beaten by {foes}"
