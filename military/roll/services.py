"""Changing many units at once. Each passes over those that it would not change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.text import capfirst

from campaign.chronicle.services import chronicle_write
from campaign.models import Faction
from campaign.viewer import Viewer
from military.armies.services import postings_end
from rules.refusal import Refusal
from units.engagements.guards import check_none_in_battle
from units.models import Unit
from units.names import abridged, free_names
from units.payroll.bookless import take_off_the_books
from units.records.services import deeds_write
from units.repairs.services import complete_all
from units.visibility import visible_units

NOT_RETIRED = ~Q(status__in=Unit.RETIRED)


@transaction.atomic
def units_disband(*, actor: Viewer, units: Iterable[Unit], reason: str = "") -> list[Unit]:
    actor.campaign.lock()
    changed = _reread(actor, units, NOT_RETIRED, "disband")
    # As in `Unit.retire`, training stands still in case the unit is restored.
    training = _rows(changed).filter(status=Unit.Status.TRAINING, paused_day=None)
    training.update(paused_day=actor.campaign.today)
    _rows(changed).update(status=Unit.Status.DISBANDED)
    _record(actor, changed, "disbanded", reason)
    return changed


@transaction.atomic
def units_heal(*, actor: Viewer, units: Iterable[Unit], reason: str = "") -> list[Unit]:
    actor.campaign.lock()
    wounded = Q(status__in=Unit.SERVING) & (Q(wounds__gt=0) | ~Q(condition={}))
    changed = _reread(actor, units, wounded, "heal")
    complete_all(changed, actor.campaign)
    _rows(changed).update(wounds=0, condition={})
    _record(actor, changed, actor.campaign.words.healed, reason)
    return changed


@transaction.atomic
def units_reveal(
    *, actor: Viewer, units: Iterable[Unit], revealed: bool, reason: str = ""
) -> list[Unit]:
    actor.campaign.lock()
    deed = "revealed to everyone" if revealed else "hidden from other factions"
    wanted = NOT_RETIRED & Q(revealed=False) if revealed else Q(revealed=True)
    changed = _reread(actor, units, wanted, f"be {deed}")
    _rows(changed).update(revealed=revealed)
    _record(actor, changed, deed, reason)
    return changed


@transaction.atomic
def units_give(
    *, actor: Viewer, units: Iterable[Unit], faction: Faction, reason: str = ""
) -> list[Unit]:
    """They leave their armies and arrears behind. Neither faction is told who the other is."""
    actor.campaign.lock()
    faction.refresh_from_db()
    if faction.campaign_id != actor.campaign.pk:
        raise Refusal("That faction is not in this campaign.")
    changed = _reread(actor, units, NOT_RETIRED & ~Q(faction=faction), "change hands")
    if not changed:
        return []
    _record(actor, changed, "given to another faction", reason)
    postings_end(changed)
    Unit.objects.bulk_update(_renamed_apart(changed, faction), ["name"])
    _rows(changed).update(faction=faction, arrears=0, missed_pay_days=0)
    if not faction.keeps_books:
        take_off_the_books(_rows(changed), actor.campaign)
    text = f"{faction} was given {abridged(changed)}."
    entry = chronicle_write(actor=actor, text=text, known_to=faction, reason=reason)
    deeds_write(entry, changed, f"Given to {faction}.")
    return changed


def _reread(actor: Viewer, units: Iterable[Unit], wanted: Q, deed: str) -> list[Unit]:
    chosen = visible_units(actor).filter(pk__in=[unit.pk for unit in units]).only("name", "faction")
    check_none_in_battle(chosen.filter(in_battle=True).only("name", "in_battle"), deed)
    return list(chosen.filter(wanted))


def _rows(units: Sequence[Unit]) -> QuerySet[Unit]:
    return Unit.objects.filter(pk__in=[unit.pk for unit in units])


def _renamed_apart(units: Sequence[Unit], faction: Faction) -> list[Unit]:
    """Mark "(2)" or the like on each name that the faction has, and return those marked."""
    taken = faction.units.values_list("name", flat=True)
    names = free_names([unit.name for unit in units], taken, Unit.LONGEST_NAME)
    renamed = []
    for unit, name in zip(units, names, strict=True):
        if name != unit.name:
            unit.name = name
            renamed.append(unit)
    return renamed


def _record(actor: Viewer, units: Sequence[Unit], deed: str, reason: str) -> None:
    by_faction = defaultdict(list)
    for unit in units:
        by_faction[unit.faction_id].append(unit)
    for faction in actor.campaign.factions.filter(pk__in=by_faction):
        its_own = by_faction[faction.pk]
        text = f"{abridged(its_own)} {'was' if len(its_own) == 1 else 'were'} {deed}."
        entry = chronicle_write(actor=actor, text=text, known_to=faction, reason=reason)
        deeds_write(entry, its_own, f"{capfirst(deed)}.")
