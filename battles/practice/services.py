"""Practice battles that start from another battle's history. None touches the campaign."""

from typing import Any

import msgspec
from django.db import transaction

from battles.files.selectors import battle_as_file
from battles.models import Battle, Combatant, Force, Step
from battles.numbering import take_battle_number
from battles.play.sitting import record_state
from battles.visibility import seat_at
from campaign.viewer import Viewer
from rules.engine import asides
from rules.engine.battle_file import LONGEST_NAME, BattleFile, text_of
from rules.refusal import Refusal

MOST_KEPT = 20  # By one person in one campaign.
WHAT_IF = "What if: "


def check_room_for_practice(actor: Viewer) -> None:
    if actor.campaign.battles.filter(practice=True, keeper=actor.user).count() >= MOST_KEPT:
        raise Refusal(f"You can keep {MOST_KEPT} practice battles. Delete one to make room.")


@transaction.atomic
def practice_create(*, actor: Viewer, file: BattleFile) -> Battle:
    """Make a private battle, with dice of its own, from a file that is known to be sound."""
    campaign = actor.campaign
    campaign.lock()
    check_room_for_practice(actor)
    battle = Battle(
        campaign=campaign,
        number=take_battle_number(campaign),
        name=file.name,
        day=campaign.today,
        practice=True,
        keeper=actor.user,
        system_key=file.system_key,
        opening=text_of(file.opening),
        length=len(file.steps),
    )
    state = file.opening_state()
    steps = _retrace(battle, state, file)
    record_state(battle, state)
    Step.objects.bulk_create(steps)

    scene = battle.rules.scene(state)
    Force.objects.bulk_create(
        Force(battle=battle, number=army.army, name=army.name, side=army.side)
        for army in scene.armies
    )
    Combatant.objects.bulk_create(
        Combatant(battle=battle, number=token.unit, sheet_data=msgspec.to_builtins(sheet))
        for token in (*scene.tokens, *scene.reserves)
        if (sheet := file.sheets.get(token.unit))
    )
    return battle


@transaction.atomic
def practice_branch(*, actor: Viewer, battle: Battle, step: int) -> Battle:
    """Copy what the actor may know of a battle, as it stood after a step."""
    actor.campaign.lock()
    battle.lock()
    if not 0 <= step <= battle.length:
        raise Refusal(f"{battle} has no step {step}. Its last is step {battle.length}.")
    file = battle_as_file(battle, seat_at(actor, battle), step)
    name = (WHAT_IF + battle.name.removeprefix(WHAT_IF))[:LONGEST_NAME]
    return practice_create(actor=actor, file=msgspec.structs.replace(file, name=name))


@transaction.atomic
def practice_discard(*, actor: Viewer, battle: Battle) -> None:
    actor.campaign.lock()
    if not battle.practice:
        raise Refusal(f"{battle} is part of the campaign's history, so it cannot be deleted.")
    if not seat_at(actor, battle).referee:
        raise Refusal(f"Only the GM, or whoever made {battle}, can delete it.")
    battle.delete()


def _retrace(battle: Battle, state: Any, file: BattleFile) -> list[Step]:
    """Bring the state and the battle's revision to the end of the file, and return its steps."""
    rules, codec = battle.rules, battle.codec
    steps = []
    for number, step in enumerate(file.steps, 1):
        events = text_of(step.events)
        for event in codec.events(events):
            asides.apply(rules, state, event)
        if not step.joined:
            battle.revision += 1
        steps.append(
            Step(
                battle=battle,
                number=number,
                revision=battle.revision,
                turn=rules.turn(state),
                order=text_of(step.order),
                events=events,
                rolled=step.rolled,
            )
        )
    return steps
