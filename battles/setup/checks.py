"""What must hold before anything is raised for a battle."""

from collections.abc import Collection, Iterable, Mapping

from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from rules.engine.limits import check_army_count
from rules.refusal import Refusal
from units.models import Design, Unit
from units.visibility import visible_designs


def check_sides(actor: Viewer, sides: Collection[int]) -> None:
    """Takes the side of each army."""
    armies = actor.campaign.words.armies
    if len(set(sides)) < 2:
        raise Refusal(f"A battle needs {armies} on at least two sides.")
    check_army_count(len(sides), armies)


def check_armies(actor: Viewer, armies: Iterable[Army], fit: Mapping[int, list[Unit]]) -> None:
    own = set(visible_armies(actor).values_list("pk", flat=True))
    entered = set()
    for army in armies:
        if army.pk not in own:
            raise Refusal(f"You can field only your own {actor.campaign.words.armies}.")
        if army in entered:
            raise Refusal(f"{army} cannot fight twice in one battle.")
        if not fit.get(army.pk):
            raise Refusal(f"{army} has no unit that can take the field.")
        entered.add(army)


def check_designs(actor: Viewer, designs: Collection[Design]) -> None:
    if not set(designs) <= set(visible_designs(actor)):
        raise Refusal("That design is not open to you.")
