"""Recording a battle that was fought away from Muster."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction

from battles.aftermath.services import settle
from battles.aftermath.verdicts import Verdict
from battles.models import Battle, Combatant, Force, Officer
from battles.numbering import take_battle_number
from battles.setup.checks import check_armies, check_sides
from battles.setup.roll import combatant_for
from battles.setup.selectors import fit_units
from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Army, Character
from rules.engine.limits import check_unit_count
from rules.refusal import Refusal
from rules.words import listed
from units.models import Unit


@dataclass(frozen=True)
class Party:
    name: str
    side: int
    army: Army | None = None  # None for a foe that is not on the roster.


@transaction.atomic
def battle_record(
    *,
    actor: Viewer,
    name: str,
    day: int,
    parties: Sequence[Party],
    winner: int | None,
    verdicts: Mapping[int, Verdict],
    loot: Mapping[Faction, int],
    fallen: Collection[Character] = (),
    story: str = "",
    public: bool = False,
) -> Battle:
    """`verdicts` are by unit id. A unit without one took no part."""
    campaign = actor.campaign
    campaign.lock()
    if day > campaign.today:
        today = campaign.calendar.format(campaign.today)
        raise Refusal(f"That date is in the future. Today is {today}.")
    sides = [party.side for party in parties]
    check_sides(actor, sides)
    if winner is not None and winner not in sides:
        raise Refusal(f"Side {winner} cannot have won, because it has no {campaign.words.army}.")
    armies = [party.army for party in parties if party.army]
    units = _those_who_fought(actor, armies, verdicts.keys())

    victors = listed(party.name for party in parties if party.side == winner)
    battle = Battle.objects.create(
        campaign=campaign,
        number=take_battle_number(campaign),
        name=name,
        day=day,
        public=public,
        on_paper=True,
        story=story,
        system_key=campaign.system_key,
        winner=winner,
        summary=f"{victors} won." if victors else "It was a draw.",
    )
    _enrol(battle, parties, units)
    officers = Officer.objects.bulk_create(
        Officer(battle=battle, number=number, character=character)
        for number, character in enumerate(
            Character.objects.filter(army__in=armies, fallen=False), 1
        )
    )
    # Of several heirs to one army the last is taken, so the best rated goes last.
    spared = [each.number for each in officers if each.character not in fallen]
    settle(
        actor=actor,
        battle=battle,
        verdicts={number: verdicts[unit.pk] for number, unit in enumerate(units, 1)},
        loot=loot,
        fallen=[each.number for each in officers if each.character in fallen],
        commanders=spared[::-1],
    )
    return battle


def _those_who_fought(actor: Viewer, armies: Sequence[Army], ids: Collection[int]) -> list[Unit]:
    fit = fit_units(actor.campaign, armies)
    check_armies(actor, armies, fit)
    check_unit_count(len(ids))
    units = []
    for army in armies:
        if not (present := [unit for unit in fit[army.pk] if unit.pk in ids]):
            raise Refusal(f"No unit of {army} took part. Leave it out.")
        units += present
    if len(units) < len(ids):
        raise Refusal("One of these units is no longer free to fight. Check the list again.")
    return units


def _enrol(battle: Battle, parties: Sequence[Party], units: Sequence[Unit]) -> None:
    Force.objects.bulk_create(
        Force(
            battle=battle,
            number=number,
            name=party.name,
            side=party.side,
            faction=party.army.faction if party.army else None,
            army=party.army,
        )
        for number, party in enumerate(parties, 1)
    )
    Combatant.objects.bulk_create(
        combatant_for(battle, unit, number) for number, unit in enumerate(units, 1)
    )
