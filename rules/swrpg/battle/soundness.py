"""Whether a state makes sense. One from a file can have the right shape and still be nonsense."""

from rules.board import Board
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.soundness import (
    HIGHEST_TOTAL,
    LONGEST_NAME,
    check_board,
    check_forces,
    check_house_rules,
    distinct,
    is_name,
    why_no_token,
    why_out_of_range,
    within,
)
from rules.refusal import require
from rules.swrpg.battle.state import ACTIVE, DEEDS, NOWHERE, Phase, Roll, State, Unit
from rules.swrpg.dice import symbols_of
from rules.swrpg.house_rules import QUESTIONS
from rules.swrpg.terrain import IMPASSABLE, TERRAIN

MOST_DICE = 40  # That one figure, or a unit's talents for one hook, can put in a pool.
MOST_IN_A_POOL = 400
MOST_EFFECTS = 200  # On one unit.


def check(state: State) -> None:
    check_house_rules(state.house_rules, QUESTIONS)
    _check_sides(state)
    check_forces(state)
    for unit in (*state.units, *state.reserves):
        _check_unit(state, unit)
    if state.board:
        _check_field(state, state.board)
    else:
        require(not state.objectives, "A battle with no map has no objectives.")
    _check_course(state)
    if state.roll:
        _check_roll(state, state.roll)


def why_absurd(unit: Unit) -> str:
    """What is wrong with a unit in itself, wherever it stands."""
    stats, name = unit.stats, unit.name
    figures = [
        ("Size", stats.size, 1),
        ("Armament", stats.armament, 1),
        ("Starting Morale", stats.morale, 1),
        ("Morale", unit.morale, 0),
        ("Loss Threshold", stats.loss_threshold, 0),
        ("Move", stats.move, 0),
        ("Armor", stats.armor, 0),
        ("Defense", stats.defense, 0),
    ]
    if why := why_no_token(unit.id, name, unit.icon) or why_out_of_range(name, figures):
        return why
    dice = [
        ("Strength", stats.strength, 1),
        ("Quality", stats.quality, 1),
        ("Leadership", stats.leadership, 0),
        *((f"rank in {knack.talent.name}", knack.rank, 1) for knack in stats.talents),
    ]
    if why := why_out_of_range(name, dice, MOST_DICE):
        return why
    if not (
        within([unit.losses], HIGHEST_TOTAL) and within([unit.setbacks, unit.exposed], MOST_DICE)
    ):
        return f"The Losses of {name}, or the dice that await it, are out of range."
    if (unit.morale is None) != (stats.morale is None) or (unit.morale or 0) > (stats.morale or 0):
        return f"The Morale of {name} is impossible."
    if stats.commander and not is_name(stats.commander):
        return f"A commander's name is one line of 1 to {LONGEST_NAME} letters."
    amounts = [effect.amount for knack in stats.talents for effect in knack.talent.effects]
    if len(amounts) + len(unit.bonuses) > MOST_EFFECTS or not (
        within(map(abs, amounts), MOST_DICE)
        and within((abs(bonus.amount) for bonus in unit.bonuses), MOST_DICE**2)
    ):
        return f"The talents of {name} are impossible."
    return ""


def _check_sides(state: State) -> None:
    require(len(state.sides) == len(state.side) == 2, "A battle has two sides.")
    require({a.side for a in state.armies} == state.side.keys(), "The armies do not fit the sides.")
    require(within((side.score for side in state.sides), HIGHEST_TOTAL), "A score is impossible.")


def _check_unit(state: State, unit: Unit) -> None:
    why, name = why_absurd(unit), unit.name
    require(not why, why)
    hidden, fights = unit.id not in state.unit, unit.status is ACTIVE
    stands = fights and not hidden and state.board is not None
    require(
        (unit.cell != NOWHERE) == stands and (fights or not hidden),
        f"The place of {name} does not fit its condition.",
    )
    require(
        not fights or (unit.losses <= unit.stats.loss_threshold and unit.morale != 0),
        f"{name} fights on when it should be destroyed or Broken.",
    )
    require(
        all(bonus.owner in state.unit for bonus in unit.bonuses),
        f"{name} has a bonus from a unit that is not in the battle.",
    )


def _check_field(state: State, board: Board) -> None:
    check_board(board, TERRAIN)
    cells = [unit.cell for unit in state.units if unit.cell != NOWHERE]
    require(within(cells, len(board.terrain) - 1), "A unit is off the map.")
    require(distinct(cells), "Two units stand in one square.")
    require(all(board.terrain[c] != IMPASSABLE for c in cells), "A unit is on Impassable ground.")
    require(
        distinct(state.objectives) and all(map(board.holds, state.objectives)),
        "An objective is off the map, or is marked twice.",
    )


def _check_course(state: State) -> None:
    phase, go = state.phase, state.go
    require(within([state.round], HIGHEST_TOTAL), "The round is impossible.")
    named = {state.first, state.acting, state.result.winner if state.result else None}
    require(named <= {None, *state.side}, "It names a side that is not in the battle.")
    require((phase is Phase.OVER) == bool(state.result), "The result does not fit the phase.")
    if go:
        require(go.unit in state.unit and 0 <= go.deeds <= DEEDS, "A unit's turn is impossible.")
    if phase not in (Phase.TURNS, Phase.MASS_COMBAT):
        require(not (go or state.roll), "A unit is acting outside any round.")
    if phase is Phase.OVER:
        return
    require((phase is Phase.MASS_COMBAT) == (not state.board), "The phase does not fit the map.")
    require(all(map(state.fighting, state.side)), "The battle goes on with only one side.")
    if phase is Phase.TURNS:
        waiting = {unit.id for unit in state.waiting(state.acting)}
        require(go.unit in waiting if go else waiting, "It waits for a unit that cannot act.")
    elif phase is not Phase.MASS_COMBAT:
        require(any(not s.initiative for s in state.sides), "Initiative is settled too soon.")


def _check_roll(state: State, roll: Roll) -> None:
    attacker, target = state.unit.get(roll.attacker), state.unit.get(roll.target)
    require(
        attacker and target in state.opponents(attacker.side) and attacker.status is ACTIVE,
        "An Attack is not between two enemies.",
    )
    counts = list(roll.pool.counts.values())
    require(within([*counts, sum(counts)], MOST_IN_A_POOL), "An Attack's pool is impossible.")
    require(within(roll.thrown.counts or (), HIGHEST_FIGURE), "An Attack's symbols are impossible.")
    symbols = symbols_of(roll.pool, roll.thrown)
    require(
        (roll.successes, roll.advantage, roll.triumphs, roll.despairs)
        == (symbols.net_successes, symbols.net_advantage, symbols.triumphs, symbols.despairs),
        "An Attack's result does not match its dice.",
    )
