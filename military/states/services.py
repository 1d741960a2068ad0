from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db import transaction

from campaign.factions.services import faction_create
from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import State
from military.worlds.guards import record, world_to_change
from rules.azgaar.raising.relations import RELATIONS, mirror_of
from rules.refusal import Refusal

MOST_EXPANSIONISM = 1_000_000
CHRONICLED = {
    "name": "name",
    "full_name": "full name",
    "colour": "colour",
    "type": "type",
    "form": "form",
    "form_name": "form name",
    "expansionism": "expansionism",
    "faction": "faction",
}


@transaction.atomic
def state_update(
    *,
    actor: Viewer,
    state: State,
    name: str,
    full_name: str,
    colour: str,
    type: str,
    form: str,
    form_name: str,
    expansionism: float,
    faction: Faction | None,
    relations: Mapping[int, str],
) -> None:
    """`relations` holds those to set, by the other state's number. No regiment changes."""
    world = world_to_change(actor)
    states = {each.number: each for each in world.states.all()}
    state, before = states[state.number], world.states.get(pk=state.pk)
    if faction != before.faction:
        _check_may_change_hands(before)
    if full_name == before.full_name:
        full_name = full_name.replace(before.name, name)
    state.name, state.full_name, state.colour = name, full_name or name, colour.lower()
    state.type, state.form, state.form_name = type, form, form_name
    state.expansionism, state.faction = expansionism, faction
    _check(actor, state)
    news = [
        f"Its {label} is now {getattr(state, field) or 'none'}."
        for field, label in CHRONICLED.items()
        if getattr(state, field) != getattr(before, field)
    ]
    for number, relation in relations.items():
        other = states.get(number)
        if other is None or other == state or relation not in RELATIONS:
            raise Refusal(f"{state} cannot have that relation.")
        if relation != state.relations.get(str(number), "Unknown"):
            _relate(actor, state, other, relation)
            news.append(f"Its relation to {other} is now {relation}.")
    state.save()
    if news:
        record(actor, " ".join([f"{before} has changed.", *news]), tell=state.faction)


@transaction.atomic
def state_make_faction(*, actor: Viewer, state: State) -> Faction:
    state = world_to_change(actor).states.get(pk=state.pk)
    if state.faction:
        raise Refusal(f"{state} is already played by {state.faction}.")
    _check_may_change_hands(state)
    state.faction = faction_create(actor=actor, name=state.name, colour=state.colour)
    state.save(update_fields=["faction"])
    return state.faction


def _check_may_change_hands(state: State) -> None:
    """A battle's seats go to the factions that began it."""
    if fighting := state.regiments.filter(in_battle=True).first():
        raise Refusal(
            f"{state} cannot change hands while {fighting} is in a battle. "
            "Finish that or call it off first."
        )


def _check(actor: Viewer, state: State) -> None:
    if state.faction and state.faction.campaign_id != actor.campaign.pk:
        raise Refusal("That faction is not in this campaign.")
    if not 0 <= state.expansionism <= MOST_EXPANSIONISM:
        raise Refusal(f"Expansionism must be from 0 to {MOST_EXPANSIONISM:,}.")
    try:
        state.clean_fields()
    except ValidationError as error:
        field, faults = next(iter(error.message_dict.items()))
        raise Refusal(f"The state's {field.replace('_', ' ')} will not do. {faults[0]}") from None


def _relate(actor: Viewer, state: State, other: State, relation: str) -> None:
    state.relations[str(other.number)] = relation
    other.relations[str(state.number)] = mirror = mirror_of(relation)
    other.save(update_fields=["relations"])
    if other.faction and other.faction != state.faction:
        record(actor, f"{other}'s relation to {state} is now {mirror}.", tell=other.faction)
