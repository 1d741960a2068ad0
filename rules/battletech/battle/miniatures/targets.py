"""Whom a unit can attack, and the questions that every attack asks about it."""

from rules.battletech.battle import combat, scenarios
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target, Unit
from rules.battletech.tables import Side
from rules.questions import Choice, Kind, Question
from rules.working import total

FIRST_RANGE = 6  # Until any range has been measured.
_BUILDINGS = {0: "The larger building", 1: "The smaller building"}


def targets_of(state: State, unit: Unit) -> dict[str, tuple[Target, str]]:
    """Each target and its name, by the key that a form gives it."""
    found = {str(foe.id): (Target(foe.id), foe.name) for foe in state.opponents(unit.side)}
    for target in scenarios.objectives(state, unit.side):
        if target.cell in state.buildings and target.cell in _BUILDINGS:
            found[f"base-{target.cell}"] = target, _BUILDINGS[target.cell]
    return found


def likeliest_target(state: State, unit: Unit) -> str:
    """What the tables point to, or else its last target, or whoever last aimed at it."""
    keys = {target: key for key, (target, _) in targets_of(state, unit).items()}
    told = state.tabletop.instruction_for(unit.id)
    if told and told.easiest:
        return keys[min(keys, key=lambda target: _modifier(state, target))]
    aiming = (Target(foe.id) for foe in state.units if foe.target == Target(unit.id))
    return next(keys[each] for each in (unit.target, *aiming, *keys) if each in keys)


def _modifier(state: State, target: Target) -> int:
    victim = None if target.unit is None else state.unit[target.unit]
    return total(combat.target_terms(victim, FIRST_RANGE))


def likeliest_range(state: State, unit: Unit, target: Target) -> int:
    """The last that was measured between the two, or else between any."""
    pair, measures = {Target(unit.id), target}, state.tabletop.measures
    between = [each for each in measures if {Target(each.unit), each.target} == pair] or measures
    return between[-1].hexes if between else FIRST_RANGE


def which_target(state: State, unit: Unit, key: str) -> Question:
    choices = tuple(Choice(key, name) for key, (_, name) in targets_of(state, unit).items())
    return Question("target", "Target", Kind.ONE_OF, default=key, choices=choices)


def which_side(side: Side) -> Question:
    choices = tuple(Choice(each, each.title()) for each in Side)
    return Question("side", "Side struck", Kind.ONE_OF, default=side, choices=choices)
