from collections.abc import Iterable
from typing import Any

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import Faction
from campaign.viewer import Viewer
from military.marches.camps import camp_clear
from military.models import Army, Character, Posting
from rules.refusal import Refusal
from units.engagements.guards import check_none_in_battle
from units.models import Unit
from units.names import abridged
from units.recruits.services import units_recruit


@transaction.atomic
def army_create(
    *, actor: Viewer, faction: Faction, name: str, commander: str = "", rating: int = 1
) -> Army:
    actor.campaign.lock()
    check_name_is_free(faction, name)
    army = faction.armies.create(name=name)
    if commander:
        check_has_characters(actor)
        army.characters.create(name=commander, rating=rating, commands=True)
    under = f" under {commander}" if commander else ""
    chronicle_write(actor=actor, text=f"{faction} formed {army}{under}.", known_to=faction)
    return army


@transaction.atomic
def army_rename(*, actor: Viewer, army: Army, name: str) -> None:
    actor.campaign.lock()
    check_stands(army)
    check_name_is_free(army.faction, name, but=army)
    if name != army.name:
        chronicle_write(actor=actor, text=f"{army} was renamed {name}.", known_to=army.faction)
        army.name = name
        army.save()


@transaction.atomic
def army_disband(*, actor: Viewer, army: Army) -> None:
    """Retire the army. Its units stay with the faction."""
    actor.campaign.lock()
    check_stands(army)
    if army.is_in_battle():
        raise Refusal(f"{army} is in a battle, and cannot disband until the aftermath is applied.")
    army.postings.all().delete()
    army.characters.update(unit=None)
    camp_clear(army)
    army.retired = True
    army.save()
    chronicle_write(actor=actor, text=f"{army} was disbanded.", known_to=army.faction)


@transaction.atomic
def units_post(
    *, actor: Viewer, units: Iterable[Unit], army: Army | None, reason: str = ""
) -> None:
    """Move units into an army, or out of any. A hero stays behind with the old army."""
    actor.campaign.lock()
    chosen = Unit.objects.filter(pk__in=[unit.pk for unit in units])
    chosen = chosen.select_related("faction").defer("answers", "sheet_data")
    if army:
        check_stands(army)
    moving = list(chosen.exclude(posting__army=army) if army else chosen.exclude(posting=None))
    check_none_in_battle(moving, f"change {actor.campaign.words.army}")
    for unit in moving:
        if army and unit.faction_id != army.faction_id:
            raise Refusal(f"{unit} serves {unit.faction}, so it cannot join {army}.")
        if army and not unit.is_serving:
            status = unit.get_status_display().lower()
            raise Refusal(f"{unit} is {status}, so it cannot join {army}.")
    postings_end(moving)
    if army:
        Posting.objects.bulk_create(Posting(unit=unit, army=army) for unit in moving)
    deed = f"joined {army}" if army else f"left the {actor.campaign.words.army}"
    for faction in dict.fromkeys(unit.faction for unit in moving):
        names = abridged([unit for unit in moving if unit.faction == faction])
        chronicle_write(actor=actor, text=f"{names} {deed}.", known_to=faction, reason=reason)


def postings_end(units: list[Unit]) -> None:
    """Part units from their armies and heroes, within a service that holds the lock."""
    Posting.objects.filter(unit__in=units).delete()
    Character.objects.filter(unit__in=units).update(unit=None)


@transaction.atomic
def army_recruit(*, actor: Viewer, army: Army | None, **recruiting: Any) -> list[Unit]:
    """`units_recruit`, straight into an army if one is given."""
    units = units_recruit(actor=actor, **recruiting)
    units_post(actor=actor, units=units, army=army)
    return units


def check_has_characters(actor: Viewer) -> None:
    if not actor.campaign.customs.has_characters:
        an_army = actor.campaign.words.an_army
        raise Refusal(f"Under these rules {an_army} has no commander or characters of its own.")


def check_stands(army: Army) -> None:
    army.refresh_from_db()
    if army.retired:
        raise Refusal(f"{army} has been disbanded.")


def check_name_is_free(faction: Faction, name: str, *, but: Army | None = None) -> None:
    others = faction.armies.filter(retired=False)
    if any(other != but and other.name.casefold() == name.casefold() for other in others):
        raise Refusal(f"{faction} already has {faction.campaign.words.an_army} called {name}.")
