from itertools import count

import msgspec
from django.db import transaction

from campaign.viewer import Viewer
from military.marches.services import march_halt
from military.models import Levy, Raising, Regiment, State
from military.models.marches import March
from military.raising.aftereffects import aftereffects_of, particulars_of
from military.raising.plans import plan_raising
from military.worlds.guards import record, world_to_change
from rules.azgaar.raising import Modifiers
from rules.refusal import Refusal
from rules.words import counted


@transaction.atomic
def armies_raise(*, actor: Viewer, state: State | None, fingerprint: str) -> Raising:
    """Raise one state's army, or all, if that would still do what the preview showed."""
    world = world_to_change(actor)
    plan = plan_raising(world, state)
    if not plan.states:
        raise Refusal("This world has no such state to raise an army for.")
    if plan.fingerprint != fingerprint:
        raise Refusal(
            "The world has changed since that preview, so nothing was raised. "
            "Look over the new one."
        )
    raising = world.raisings.create(
        day=actor.campaign.today,
        title=plan.title,
        alerts={str(part.state.number): [part.state.alert, part.alert] for part in plan.states},
    )
    _retire(actor, plan.gone)
    for part in plan.states:
        _set_alert(part.state, part.alert)
    new = Regiment.objects.bulk_create(
        Regiment.of(part.state, regiment) for part in plan.states for regiment in part.new
    )
    Levy.objects.bulk_create(
        [Levy(raising=raising, regiment=each, replaced=True) for each in plan.gone]
        + [
            Levy(
                raising=raising, regiment=each, troops=each.troops, particulars=particulars_of(each)
            )
            for each in new
        ]
    )
    for part in plan.states:
        if part.state.faction:
            text = f"{part.state} raised {counted(len(part.new), 'new regiment')}."
            record(actor, text, tell=part.state.faction)
    new_ones = counted(len(new), "regiment")
    old_ones = f"in place of {len(plan.gone):,}, with {len(plan.kept):,} kept"
    record(actor, f"The GM raised {raising}: {new_ones} {old_ones}.")
    return raising


@transaction.atomic
def raising_undo(*, actor: Viewer, raising: Raising) -> None:
    world = world_to_change(actor)
    raising = world.raisings.get(pk=raising.pk)
    if obstacles := aftereffects_of(raising).obstacles:
        raise Refusal(" ".join(["This raising cannot be undone.", *obstacles]))
    levies = list(raising.levies.select_related("regiment__state"))
    _retire(actor, [levy.regiment for levy in levies if not levy.replaced])
    returning = [levy.regiment for levy in levies if levy.replaced]
    for state in world.states.filter(number__in=raising.alerts):
        before, _ = raising.alerts[str(state.number)]
        _set_alert(state, before)
        _make_room(state, {each.number for each in returning if each.state_id == state.pk})
        if state.faction:
            text = f"{state}'s new regiments stood down, and its old ones returned."
            record(actor, text, tell=state.faction)
    Regiment.objects.filter(pk__in=[each.pk for each in returning]).update(retired=False)
    raising.undone = True
    raising.save()
    record(actor, f"The GM undid the raising of {raising}.")


@transaction.atomic
def modifiers_update(*, actor: Viewer, modifiers: Modifiers) -> None:
    world = world_to_change(actor)
    world.modifiers_data = msgspec.to_builtins(modifiers, str_keys=True)
    try:
        msgspec.convert(world.modifiers_data, Modifiers)
    except msgspec.ValidationError:
        raise Refusal("One of the modifiers is out of range, so none was saved.") from None
    world.save(update_fields=["modifiers_data"])
    record(actor, "The modifiers for raising armies were changed.")


def _retire(actor: Viewer, regiments: list[Regiment]) -> None:
    leaving = Regiment.objects.filter(pk__in=[each.pk for each in regiments])
    for regiment in leaving.filter(marches__status=March.Status.MARCHING):
        march_halt(actor=actor, regiment=regiment)
    leaving.update(retired=True)


def _set_alert(state: State, alert: float) -> None:
    if alert != state.alert:
        State.objects.filter(pk=state.pk).update(alert=alert)
        # Those that stay keep their troops, so the next edit of the alert scales from here.
        state.regiments.filter(retired=False).update(footing={})


def _make_room(state: State, numbers: set[int]) -> None:
    """A regiment added since may have taken the number of one that is coming back."""
    standing = state.regiments.filter(retired=False)
    highest = max([*numbers, *standing.values_list("number", flat=True)], default=0)
    for regiment, number in zip(standing.filter(number__in=numbers), count(highest + 1)):
        regiment.number = number
        regiment.save(update_fields=["number"])
