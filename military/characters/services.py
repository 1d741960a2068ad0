"""An army's commander, successors and player characters."""

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.viewer import Viewer
from military.armies.services import check_has_characters, check_stands
from military.models import Army, Character
from rules.refusal import Refusal
from units.models import Unit


@transaction.atomic
def character_create(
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
    check_has_characters(actor)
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
    check_stands(army)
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
    if army.is_in_battle():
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
