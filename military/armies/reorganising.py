"""Splitting an army in two, and merging two into one."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F

from campaign.chronicle.services import chronicle_write
from campaign.viewer import Viewer
from military.armies.services import check_name_is_free, check_stands
from military.characters.services import hand_on_command
from military.marches.camps import camp_clear, camp_share, camp_split
from military.models import Army, Character
from rules.refusal import Refusal
from units.models import Unit
from units.names import abridged


@transaction.atomic
def army_split(
    *,
    actor: Viewer,
    army: Army,
    name: str,
    units: Iterable[Unit],
    characters: Iterable[Character] = (),
) -> Army:
    """Form a new army. A commander who goes commands it, and otherwise the highest rated does."""
    actor.campaign.lock()
    _check_may_reorganise(army)
    unit_ids, character_ids = {unit.pk for unit in units}, {one.pk for one in characters}
    postings = army.postings.filter(unit__in=unit_ids).order_by("unit_id")
    names = list(postings.values_list("unit__name", flat=True))
    going = list(army.characters.filter(pk__in=character_ids, fallen=False))
    if not unit_ids:
        raise Refusal(f"Choose at least one unit for the new {actor.campaign.words.army}.")
    if len(names) < len(unit_ids) or len(going) < len(character_ids):
        raise Refusal(f"Some of those chosen are no longer in {army}.")
    check_name_is_free(army.faction, name)
    new = army.faction.armies.create(name=name)
    camp_split(army, new)
    postings.update(army=new)
    army.characters.filter(pk__in=character_ids).update(army=new)
    parted = Character.objects.filter(army__in=[army, new]).exclude(unit__posting__army=F("army"))
    parted.update(unit=None)
    under = f" under {going[0]}" if going else ""
    text = f"{abridged(names)} left {army} to form {new}{under}."
    if going and going[0].commands:
        text += f" {army} lost its commander.{hand_on_command(army)}"
    elif going:
        new.characters.filter(pk=going[0].pk).update(commands=True)
    chronicle_write(actor=actor, text=text, known_to=army.faction)
    return new


@transaction.atomic
def army_merge(*, actor: Viewer, army: Army, into: Army) -> None:
    """Retire `army`. Its commander becomes a successor, unless `into` has no commander."""
    actor.campaign.lock()
    _check_may_reorganise(army)
    _check_may_reorganise(into)
    if army == into:
        raise Refusal(f"{army} cannot merge with itself.")
    if army.faction_id != into.faction_id:
        raise Refusal(f"{army} and {into} serve different factions, so they cannot merge.")
    text = f"{army} merged into {into}."
    if commander := army.characters.filter(commands=True).first():
        commander.commands = not into.characters.filter(commands=True).exists()
        commander.save()
        text += f" {commander} {'took command' if commander.commands else 'became a successor'}."
    army.postings.update(army=into)
    army.characters.filter(fallen=False).update(army=into)
    camp_share(army, into)
    camp_clear(army)
    army.retired = True
    army.save()
    chronicle_write(actor=actor, text=text, known_to=army.faction)


def _check_may_reorganise(army: Army) -> None:
    check_stands(army)
    if army.is_in_battle():
        raise Refusal(
            f"{army} is in a battle, and cannot split or merge until the aftermath is applied."
        )
