from collections.abc import Iterable
from typing import Any

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import Faction
from campaign.viewer import Viewer
from military.marches.camps import camp_clear
from military.models import Army, Character, Posting
from rules.refusal import Refusal
from units.models import Unit
from units.names import abridged
from units.recruits.services import units_recruit


@transaction.atomic
def army_create(
    *, actor: Viewer, faction: Faction, name: str, commander: str = "", rating: int = 1
) -> Army:
    actor.campaign.lock()
    army = Army(faction=faction, name=name)
    check_name_is_free(army, name)
    army.save()
    if commander:
        _check_has_characters(actor)
        army.characters.create(name=commander, rating=rating, commands=True)
    under = f" under {commander}" if commander else ""
    chronicle_write(actor=actor, text=f"{faction} formed {army}{under}.", known_to=faction)
    return army


@transaction.atomic
def army_rename(*, actor: Viewer, army: Army, name: str) -> None:
    actor.campaign.lock()
    check_stands(army)
    check_name_is_free(army, name)
    if name != army.name:
        chronicle_write(actor=actor, text=f"{army} was renamed {name}.", known_to=army.faction)
        army.name = name
        army.save()


@transaction.atomic
def army_disband(*, actor: Viewer, army: Army) -> None:
    """Retire the army. Its units stay with the faction."""
    actor.campaign.lock()
    check_stands(army)
    if army.postings.filter(unit__in_battle=True).exists():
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
    check_none_in_battle(moving, "change army")
    for unit in moving:
        if army and unit.faction_id != army.faction_id:
            raise Refusal(f"{unit} serves {unit.faction}, so it cannot join {army}.")
        if army and not unit.is_serving:
            status = unit.get_status_display().lower()
            raise Refusal(f"{unit} is {status}, so it cannot join an army.")
    postings_end(moving)
    if army:
        Posting.objects.bulk_create(Posting(unit=unit, army=army) for unit in moving)
    for faction in dict.fromkeys(unit.faction for unit in moving):
        names = abridged([unit for unit in moving if unit.faction == faction])
        text = f"{names} joined {army}." if army else f"{names} left the army."
        chronicle_write(actor=actor, text=text, known_to=faction, reason=reason)


def check_none_in_battle(units: Iterable[Unit], deed: str) -> None:
    if fighting := [unit for unit in units if unit.in_battle]:
        are = "is" if len(fighting) == 1 else "are"
        raise Refusal(
            f"{abridged(fighting)} {are} in a battle, "
            f"and cannot {deed} until the aftermath is applied."
        )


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


@transaction.atomic
def character_add(
    *,
    actor: Viewer,
    army: Army,
    name: str,
    rating: int,
    level: int = 1,
    commands: bool = False,
    hero: bool = False,
    unit: Unit | None = None,
) -> Character:
    """A new commander takes the place of the old, who becomes a successor."""
    actor.campaign.lock()
    check_stands(army)
    _check_has_characters(actor)
    character = Character(
        army=army, name=name, rating=rating, level=level, commands=commands, hero=hero, unit=unit
    )
    _save_character(actor, character)
    text = f"{name} took command of {army}." if commands else f"{name} joined {army}."
    chronicle_write(actor=actor, text=text, known_to=army.faction)
    return character


@transaction.atomic
def character_update(
    *,
    actor: Viewer,
    character: Character,
    name: str,
    rating: int,
    level: int,
    commands: bool,
    hero: bool,
    unit: Unit | None,
) -> None:
    actor.campaign.lock()
    character.refresh_from_db()
    army = character.army
    check_stands(army)
    if character.fallen:
        raise Refusal(f"{character} has fallen.")
    if commands != character.commands:
        text = f"{name} {'took' if commands else 'gave up'} command of {army}."
        chronicle_write(actor=actor, text=text, known_to=army.faction)
    character.name, character.rating, character.level = name, rating, level
    character.commands, character.hero, character.unit = commands, hero, unit
    _save_character(actor, character)


@transaction.atomic
def character_fall(
    *, actor: Viewer, character: Character, successor: Character | None = None
) -> None:
    """T15: if it was the commander who fell, the successor or the next highest rated takes over."""
    actor.campaign.lock()
    character.refresh_from_db()
    if character.fallen:
        return
    commanded = character.commands
    character.fallen, character.commands, character.unit = True, False, None
    character.save()
    text = f"{character} of {character.army} fell."
    if commanded:
        text += hand_on_command(character.army, successor)
    chronicle_write(actor=actor, text=text, known_to=character.army.faction)


@transaction.atomic
def character_restore(*, actor: Viewer, character: Character) -> None:
    """Bring back one who fell. They command again only if nobody else does."""
    actor.campaign.lock()
    character.refresh_from_db()
    army = character.army
    if character.fallen:
        character.fallen = False
        character.commands = not army.characters.filter(commands=True).exists()
        character.save()
        chronicle_write(actor=actor, text=f"{character} returned to {army}.", known_to=army.faction)


@transaction.atomic
def character_remove(*, actor: Viewer, character: Character) -> None:
    actor.campaign.lock()
    character.refresh_from_db()
    army = character.army
    if army.postings.filter(unit__in_battle=True).exists():
        raise Refusal(f"{army} is in a battle. Nobody can leave until the aftermath is applied.")
    character.delete()
    text = f"{character} left {army}."
    if character.commands:
        text += hand_on_command(army)
    chronicle_write(actor=actor, text=text, known_to=army.faction)


def hand_on_command(army: Army, successor: Character | None = None) -> str:
    """Fill the empty command, and say who did."""
    living = army.characters.filter(fallen=False)
    heir = (successor and living.filter(pk=successor.pk).first()) or living.first()
    if heir is None:
        return " Nobody is left to take command."
    heir.commands = True
    heir.save()
    return f" {heir} took command."


def _check_has_characters(actor: Viewer) -> None:
    if not actor.campaign.customs.has_characters:
        raise Refusal("Under these rules an army has no commander or characters of its own.")


def _save_character(actor: Viewer, character: Character) -> None:
    if character.unit:
        _check_may_attach(actor, character, character.unit)
    if character.commands:
        character.army.characters.update(commands=False)
    character.save()


def _check_may_attach(actor: Viewer, character: Character, unit: Unit) -> None:
    unit.refresh_from_db()
    if not character.hero:
        raise Refusal("Only a player character can attach to a unit.")
    if not (unit.is_serving and character.army.postings.filter(unit=unit).exists()):
        raise Refusal(f"{unit} is not in {character.army}.")
    other = Character.objects.filter(unit=unit).first()
    if other and other != character:
        raise Refusal(f"{other} is already attached to {unit}.")
    rules = actor.campaign.system.units
    if reason := rules.why_cannot_attach(unit.sheet, character.rating, character.level):
        raise Refusal(reason)


def check_stands(army: Army) -> None:
    army.refresh_from_db()
    if army.retired:
        raise Refusal(f"{army} has been disbanded.")


def check_name_is_free(army: Army, name: str) -> None:
    others = army.faction.armies.filter(retired=False)
    if any(other != army and other.name.casefold() == name.casefold() for other in others):
        raise Refusal(f"{army.faction} already has an army called {name}.")
