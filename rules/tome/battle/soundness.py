"""Whether a state makes sense. One from a file can have the right shape and still be nonsense."""

from collections import Counter

from rules.board import square_name
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.soundness import (
    HIGHEST_ID,
    HIGHEST_TOTAL,
    LONGEST_NAME,
    check_allegiance,
    check_board,
    check_forces,
    distinct,
    is_name,
    why_no_token,
    why_out_of_range,
    within,
)
from rules.refusal import Refusal, require
from rules.tome.battle.occupancy import MOST_IN_A_SQUARE
from rules.tome.battle.state import ACTIVE, NOWHERE, Army, Character, Phase, State, Status, Unit
from rules.tome.terrain import TERRAIN

MOST_CHARACTERS = 500

_ON_BOARD = (ACTIVE, Status.UNCONTROLLED)
_ARMY_PHASES = (Phase.APPROACH, Phase.ROLL, Phase.ORDERS)


def check(state: State) -> None:
    check_board(state.board, TERRAIN)
    check_forces(state)
    _check_sides(state)
    for unit in (*state.units, *state.reserves):
        _check_unit(state, unit)
    for army in state.armies:
        _check_army(state, army)
    _check_squares(state)
    _check_characters(state)
    _check_course(state)


def why_absurd(unit: Unit) -> str:
    """What is wrong with a unit in itself, wherever it stands."""
    stats = unit.stats
    figures = [
        ("full HP", stats.hp, 1),
        ("full HP", unit.mustered_hp, 1),
        ("Damage", stats.damage, 0),
        ("Move", stats.move, 1),
        ("Morale", stats.morale, 0),
        ("Leader CR", stats.leader_cr, 0),
        ("DR", stats.dr, 0),
        ("banked movement", unit.bank, 0),
    ]
    if ranged := stats.ranged:
        figures += [
            ("ranged damage", ranged.damage, 1),
            ("range increment", ranged.increment, 1),
            ("range", ranged.max_range, 1),
        ]
    return why_no_token(unit.id, unit.name, unit.icon) or why_out_of_range(unit.name, figures)


def _is_cell(state: State, cell: int) -> bool:
    return NOWHERE <= cell < len(state.board.terrain)


def _check_sides(state: State) -> None:
    sides = {army.side for army in state.armies}
    require(len(sides) > 1, "A battle needs at least two sides.")
    require(state.defender in {None, *sides}, "The defender is not one of the sides.")
    require(not state.result or state.result.winner in {None, *sides}, "The winner is no side.")


def _check_army(state: State, army: Army) -> None:
    require(
        within([army.rating], HIGHEST_FIGURE) and within([army.goes], HIGHEST_TOTAL),
        f"The Commander Rating or the orders of {army.name} are impossible.",
    )
    require(
        within([army.morale, army.full_morale], HIGHEST_TOTAL)
        and (army.morale is None) == (army.full_morale is None)
        and (army.morale or 0) <= (army.full_morale or 0),
        f"The morale of {army.name} is impossible.",
    )
    require(
        army.commander is None or army.commander in state.character,
        f"The commander of {army.name} is not in the battle.",
    )


def _check_unit(state: State, unit: Unit) -> None:
    if why := why_absurd(unit):
        raise Refusal(why)
    hidden = unit.id not in state.unit
    stands = unit.status in _ON_BOARD and not hidden
    require(
        _is_cell(state, unit.cell) and _is_cell(state, unit.bank_cell),
        f"{unit.name} is off the map.",
    )
    require(
        (unit.cell != NOWHERE) == stands and (unit.status is ACTIVE or not hidden),
        f"The place of {unit.name} does not fit its condition.",
    )
    least = -HIGHEST_TOTAL if unit.status in (Status.BROKEN, Status.DESTROYED) else 1
    require(least <= unit.hp <= unit.stats.hp, f"The HP of {unit.name} are impossible.")


def _check_squares(state: State) -> None:
    for cell in {unit.cell for unit in state.units} - {NOWHERE}:
        units = state.occupants[cell]
        crowd = max(Counter(unit.side for unit in units).values())
        giant = any(unit.stats.gargantuan for unit in units)
        require(
            crowd <= MOST_IN_A_SQUARE and not (giant and len(units) > 1),
            f"Too many units stand at {square_name(state.board.square(cell))}.",
        )


def _check_characters(state: State) -> None:
    ids = [character.id for character in state.characters]
    require(len(ids) <= MOST_CHARACTERS, f"A battle holds at most {MOST_CHARACTERS} characters.")
    require(distinct(ids), "A character is in the battle twice.")
    require(within(ids, HIGHEST_ID), "A character has a bad number.")
    for character in state.characters:
        _check_character(state, character)


def _check_character(state: State, character: Character) -> None:
    name = character.name
    require(is_name(name), f"A character's name is one line of 1 to {LONGEST_NAME} letters.")
    check_allegiance(state, name, character.army, character.side)
    require(
        within([character.rating, character.level], HIGHEST_FIGURE),
        f"The rating or the level of {name} is impossible.",
    )
    require(_is_cell(state, character.cell), f"{name} is off the map.")
    if character.unit is not None:
        unit = state.unit.get(character.unit)
        require(
            unit
            and unit.status is ACTIVE
            and unit.side == character.side
            and state.hero_with(unit) is character,
            f"{name} leads a unit that they cannot lead.",
        )


def _check_course(state: State) -> None:
    counts = [state.round, state.turn, state.commands, state.quiet_turns]
    if state.rolled:
        counts += [state.rolled.rating, state.rolled.face]
    require(within(counts, HIGHEST_TOTAL), "The turn or the commands are impossible.")
    for armies in (state.battle_order, state.waiting):
        require(
            distinct(armies) and set(armies) <= state.army.keys(),
            "The Battle Order names an army twice, or one that is not in the battle.",
        )
    over = state.phase is Phase.OVER
    require(over == (state.result is not None), "The result does not fit the battle's phase.")
    if over:
        return
    sides = {unit.side for unit in state.units if unit.status is ACTIVE}
    require(len(sides) > 1, "The battle goes on with fewer than two sides on the field.")
    early = state.phase in (Phase.DEPLOYMENT, Phase.APPROACH)
    require(early == (state.turn == 0), "The turn does not fit the battle's phase.")
    require(
        state.controlled(state.acting) if state.phase in _ARMY_PHASES else state.acting is None,
        "The battle waits for an army that cannot act.",
    )
