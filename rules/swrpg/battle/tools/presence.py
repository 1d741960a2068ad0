"""Tools for where a unit is, and whether it is in the battle at all."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine import offers
from rules.engine.forms import Offer, figure, one_of
from rules.engine.play import Tool
from rules.questions import Choice
from rules.swrpg.battle.rulings import orders
from rules.swrpg.battle.state import ACTIVE, State, Status
from rules.swrpg.battle.tools.choices import where, which_lost_unit, which_unit

_FATE = one_of(
    "fate",
    "What becomes of it",
    (
        Choice(Status.BROKEN.value, "Broken and fled: it comes back later"),
        Choice(Status.SURRENDERED.value, "Broken and surrendered: it is gone"),
        Choice(Status.DESTROYED.value, "Destroyed, and the survivors fled"),
        Choice(Status.CAPTURED.value, "Destroyed, and the survivors were captured"),
        Choice(Status.WITHDRAWN.value, "Withdrawn: it goes home as it is"),
    ),
)


def tools(state: State) -> Iterator[Offer]:
    if state.board:
        yield offers.move(which_unit(state), "It costs no maneuver, but ends Dig In and Fortify.")
    yield from offers.reveal(state, "They can act in this round.", *where(state))
    yield Offer(
        Tool(
            "remove", "Remove a unit", "It leaves the battle at once.", (which_unit(state), _FATE)
        ),
        lambda form: orders.RemoveUnit(form.ids("unit")[0], Status(form.choice("fate") or ACTIVE)),
    )
    if any(unit.status is not ACTIVE for unit in state.units):
        yield _fate(state)
        yield _restore(state)


def _fate(state: State) -> Offer:
    help = "Say what became of a unit that has left the battle."
    return Offer(
        Tool("fate", "Fled, surrendered or captured", help, (which_lost_unit(state), _FATE)),
        lambda form: orders.ChangeFate(form.ids("unit")[0], Status(form.choice("fate") or ACTIVE)),
    )


def _restore(state: State) -> Offer:
    losses = figure("losses", "Losses", "Left empty: what it left with, or 0 if it was destroyed.")
    morale = figure("morale", "Morale", "Left empty: what it left with, or full if it Broke.", 1)
    questions = (
        which_lost_unit(state),
        replace(losses, blank_label=""),
        replace(morale, blank_label=""),
        *where(state),
    )
    return Offer(
        Tool("restore", "Bring a unit back", "It returns at once.", questions),
        lambda form: orders.RestoreUnit(
            unit=form.ids("unit")[0],
            losses=form.number("losses"),
            morale=form.number("morale"),
            near=form.near(),
        ),
    )
