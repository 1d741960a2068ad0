"""Recording what an aftermath changes, by comparing the campaign on either side of it.

So a new kind of fate can be reversed without code of its own.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db.models import Max, Q, QuerySet

from battles.aftermath.verdicts import Verdict
from battles.models import Battle, CharacterChange, Combatant, Homecoming, Settlement
from campaign.models import LedgerEntry
from military.models import Army, Character
from units.models import Unit

# The fields of a unit that an aftermath can change, besides its faction and army.
TRACED = (
    "name",
    "status",
    "wounds",
    "condition",
    "repair_day",
    "training_day",
    "ready_day",
    "payroll_day",
    "arrears",
    "missed_pay_days",
    "rest_day",
    "return_day",
)


@contextmanager
def traced(battle: Battle, verdicts: Mapping[Combatant, Verdict]) -> Iterator[None]:
    """Store the battle's `Settlement` for what the block does. The campaign must be locked."""
    campaign = battle.campaign
    tables: dict[str, QuerySet[Any]] = {
        "ledger": LedgerEntry.objects.filter(faction__campaign=campaign),
        "chronicle": campaign.chronicle.all(),
        "factions": campaign.factions.all(),
        "armies": Army.objects.filter(faction__campaign=campaign),
    }
    last = {name: rows.aggregate(pk=Max("pk", default=0))["pk"] for name, rows in tables.items()}
    units = _units(battle)
    characters = list(_characters(battle))
    yield
    settlement = Settlement.objects.create(battle=battle, day=campaign.today)
    for name, rows in tables.items():
        getattr(settlement, name).set(rows.filter(pk__gt=last[name]))
    units_after = _units(battle)
    Homecoming.objects.bulk_create(
        _homecoming(settlement, each, verdict, units[each.unit_id], units_after[each.unit_id])
        for each, verdict in verdicts.items()
        if each.unit_id
    )
    characters_after = Character.objects.in_bulk([each.pk for each in characters])
    CharacterChange.objects.bulk_create(
        _change(settlement, before, after)
        for before in characters
        if _standing(before) != _standing(after := characters_after[before.pk])
    )


def army_of(unit: Unit) -> Army | None:
    return unit.posting.army if hasattr(unit, "posting") else None


def _units(battle: Battle) -> dict[int | None, Unit]:
    units = Unit.objects.filter(engagements__battle=battle).select_related("posting__army")
    return {unit.pk: unit for unit in units}


def _characters(battle: Battle) -> QuerySet[Character]:
    in_its_armies = Q(army__in=battle.forces.values("army"))
    return Character.objects.filter(in_its_armies | Q(unit__in=battle.combatants.values("unit")))


def _standing(character: Character) -> tuple[bool, bool, int | None]:
    return character.fallen, character.commands, character.unit_id


def _homecoming(
    settlement: Settlement, combatant: Combatant, verdict: Verdict, before: Unit, after: Unit
) -> Homecoming:
    return Homecoming(
        settlement=settlement,
        combatant=combatant,
        unit=after,
        outcome=verdict.status,
        strength=verdict.strength_of(before, settlement.battle.campaign),
        fate=verdict.fate or "",
        before={field: getattr(before, field) for field in TRACED},
        after={field: getattr(after, field) for field in TRACED},
        faction_before_id=before.faction_id,
        faction_after_id=after.faction_id,
        army_before=army_of(before),
        army_after=army_of(after),
    )


def _change(settlement: Settlement, before: Character, after: Character) -> CharacterChange:
    return CharacterChange(
        settlement=settlement,
        character=after,
        name=after.name,
        fell=after.fallen and not before.fallen,
        commanded_before=before.commands,
        commanded_after=after.commands,
        unit_before_id=before.unit_id,
        unit_after_id=after.unit_id,
    )
