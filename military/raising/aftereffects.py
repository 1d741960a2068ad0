"""What has happened since a raising, as far as it bears on undoing it."""

from collections import defaultdict
from dataclasses import dataclass

from military.models import Levy, Raising, Regiment
from units.names import abridged

PARTICULARS = ("name", "icon", "naval", "note", "x", "y", "base_x", "base_y", "angle")


@dataclass(frozen=True)
class Aftereffects:
    obstacles: list[str]  # Any of these forbids the undo.
    losses: list[str]  # The GM is told, and may go on.


def particulars_of(regiment: Regiment) -> dict[str, object]:
    return {name: getattr(regiment, name) for name in PARTICULARS}


def aftereffects_of(raising: Raising) -> Aftereffects:
    if raising.undone:
        return Aftereffects(["This raising has already been undone."], [])
    for later in raising.world.raisings.filter(pk__gt=raising.pk, undone=False):
        if later.alerts.keys() & raising.alerts.keys():
            return Aftereffects([f"You have since raised {later}. Undo that first."], [])

    obstacles, altered = defaultdict(list), []
    for levy in raising.levies.filter(replaced=False).select_related("regiment__state"):
        title = f"{levy.regiment} of {levy.regiment.state}"
        if obstacle := _obstacle(levy):
            obstacles[obstacle].append(title)
        elif particulars_of(levy.regiment) != levy.particulars:
            altered.append(title)
    losses = [f"Moved or edited since, which will be lost: {abridged(altered)}."] if altered else []
    for state in raising.world.states.filter(number__in=raising.alerts):
        before, after = raising.alerts[str(state.number)]
        if state.alert != after:
            losses.append(f"{state}'s alert, now {state.alert:g}, goes back to {before:g}.")
    return Aftereffects([f"{what}: {abridged(who)}." for what, who in obstacles.items()], losses)


def _obstacle(levy: Levy) -> str:
    """Troops that have gone elsewhere would be doubled, or brought back from the dead."""
    regiment = levy.regiment
    if regiment.in_battle:
        return "In a battle"
    if regiment.retired:
        return "Removed, destroyed or attached to another since"
    if {name: count for name, count in regiment.troops.items() if count} != levy.troops:
        return "Troops changed since, by a battle, a split, an attachment or an edit"
    return "Pinned since" if regiment.pinned else ""
