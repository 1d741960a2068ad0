"""The state that a battle starts from."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct, ValidationError, convert

from rules.engine.mustering import check_armies, check_two_sides, given_places, mustered
from rules.engine.play import IllegalOrder, refuse
from rules.engine.setup import Setup, UnitSetup
from rules.questions import Choice, Kind, Question
from rules.refusal import Refusal
from rules.swrpg.battle.deployment import deployment, objectives
from rules.swrpg.battle.movement import why_not_placed
from rules.swrpg.battle.soundness import why_absurd
from rules.swrpg.battle.state import NOWHERE, Army, Phase, Side, State, Unit
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats

MOST_OBJECTIVES = 6


class Particulars(Struct, frozen=True):
    """The answers to `setup_questions`."""

    objectives: int = 0
    prepared: tuple[str, ...] = ()


def setup_questions(sides: Sequence[Choice]) -> tuple[Question, ...]:
    return (
        Question(
            "objectives",
            "Objectives",
            Kind.NUMBER,
            "Squares across the middle that Infantry score for holding. An even number is fairest.",
            default=0,
            maximum=MOST_OBJECTIVES,
        ),
        Question(
            "prepared",
            "Prepared sides",
            Kind.ANY_OF,
            "Their units use Dig In and Fortify for free, before the first round.",
            default=[],
            choices=tuple(sides),
            optional=True,
        ),
    )


def start(setup: Setup) -> State:
    check_two_sides(setup.armies)
    check_armies(setup.armies)
    particulars = _particulars(setup)
    sides = dict.fromkeys(army.side for army in setup.armies)
    units, reserves = mustered(setup.armies, muster)
    state = State(
        board=setup.board,
        house_rules=HouseRules.of(setup.house_rules),
        sides=[Side(id=side, prepared=str(side) in particulars.prepared) for side in sides],
        armies=[Army(id=a.id, name=a.name, side=a.side, colour=a.colour) for a in setup.armies],
        units=units,
        phase=Phase.DEPLOYMENT if setup.board else Phase.MASS_COMBAT,
        reserves=reserves,
    )
    if (board := setup.board) is None:
        return state
    for unit, cell in given_places(state, board, setup.armies, partial(why_not_placed, state)):
        state.put(unit, cell)
    deployment(state, [unit for unit in units if unit.cell == NOWHERE]).apply(state)
    state.objectives = objectives(state, particulars.objectives)
    return state


def _particulars(setup: Setup) -> Particulars:
    given = {key: answer for key, answer in setup.particulars.items() if answer is not None}
    try:
        particulars = convert(given, Particulars)
    except ValidationError as error:
        raise Refusal(f"The battle's set-up could not be read: {error}.") from error
    if not 0 <= particulars.objectives <= MOST_OBJECTIVES:
        raise Refusal(f"A battle starts with 0 to {MOST_OBJECTIVES} objectives.")
    return particulars


def muster(given: UnitSetup, army: int, side: int) -> Unit:
    """A unit that has no mark or square yet."""
    try:
        stats = Stats.of(given.profile)
    except ValidationError as error:
        raise IllegalOrder(f"The figures of {given.name} cannot be read: {error}.") from error
    if not 0 <= given.wounds <= stats.loss_threshold:
        raise IllegalOrder(
            f"{given.name} cannot fight with {given.wounds} Losses. "
            f"Its Loss Threshold is {stats.loss_threshold}."
        )
    unit = Unit(
        id=given.id,
        army=army,
        side=side,
        name=given.name,
        mark="",
        icon=given.icon,
        tags=given.tags,
        stats=stats,
        morale=stats.morale,
        losses=given.wounds,
    )
    refuse(why_absurd(unit))
    return unit
