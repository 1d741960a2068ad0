"""What every system checks in a state, which can have the right shape and still be nonsense."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from rules.board import Board, Square, Terrain
from rules.engine import limits
from rules.engine.forces import Army, Forces, UnitT
from rules.questions import Question
from rules.refusal import Refusal, require

HIGHEST_TOTAL = limits.HIGHEST_FIGURE * 1000  # An army's morale, or a count of turns.
HIGHEST_GROUND = 99
HIGHEST_ID = 2**31 - 1
LONGEST_NAME = 200
LONGEST_MARK = 3
COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_BAD_NAME = f"A unit's name is one line of 1 to {LONGEST_NAME} letters."


def within(values: Iterable[int | None], most: int) -> bool:
    return all(value is None or 0 <= value <= most for value in values)


def distinct(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def is_name(name: str) -> bool:
    return bool(name.strip()) and len(name) <= LONGEST_NAME and not re.search(r"[\0-\x1f]", name)


def check_board(board: Board, terrains: Iterable[Terrain]) -> None:
    limits.check_board_size(board.width, board.height, board.cells_word)
    size = board.width * board.height
    if min(board.width, board.height) < 1 or {len(board.terrain), len(board.heights)} != {size}:
        raise Refusal(f"The map's {board.cells_word} do not match its size.")
    if unknown := set(board.terrain) - {terrain.key for terrain in terrains}:
        raise Refusal(f"These rules have no terrain called “{min(unknown)[:LONGEST_NAME]}”.")
    if max(map(abs, board.heights)) > HIGHEST_GROUND:
        raise Refusal(f"No {board.cell_word}'s height can be beyond {HIGHEST_GROUND}.")
    check_features(board)
    check_sheets(board)


def check_features(board: Board) -> None:
    cells = (feature.cell for feature in board.features)
    require(within(cells, len(board.terrain) - 1), "The map has a figure that is not on it.")
    require(
        distinct([(feature.cell, feature.key) for feature in board.features]),
        f"The map gives one {board.cell_word} the same figure twice.",
    )
    require(
        all(re.fullmatch(r"[a-z_]{1,20}", feature.key) for feature in board.features),
        "The map has a figure of an impossible kind.",
    )
    require(
        within((feature.amount for feature in board.features), limits.HIGHEST_FIGURE),
        f"A figure on the map is from 0 to {limits.HIGHEST_FIGURE:,}.",
    )


def check_sheets(board: Board) -> None:
    labels = [sheet.label for sheet in board.sheets]
    require(
        distinct(labels) and all(re.fullmatch(r"[A-Z]", label) for label in labels),
        "Each map sheet needs a letter of its own, from A to Z.",
    )
    covered: set[Square] = set()
    for sheet in board.sheets:
        west, north = sheet.corner
        east, south = west + sheet.width, north + sheet.height
        require(
            0 <= west < east <= board.width and 0 <= north < south <= board.height,
            f"Sheet {sheet.label} is not on the map.",
        )
        squares = set(product(range(west, east), range(north, south)))
        require(covered.isdisjoint(squares), f"Sheet {sheet.label} lies over another.")
        covered |= squares


def check_forces(state: Forces[UnitT, Army]) -> None:
    """Who is in the battle. Every look-up by id depends on this."""
    units = (*state.units, *state.reserves)
    limits.check_unit_count(len(units))
    limits.check_army_count(len(state.armies))
    for ids in ([army.id for army in state.armies], [unit.id for unit in units]):
        require(distinct(ids), "An army or a unit is in the battle twice.")
        require(within(ids, HIGHEST_ID), "An army or a unit has a bad number.")
    for army in state.armies:
        _check_army(army)
    for unit in units:
        require(is_name(unit.name), _BAD_NAME)  # First, as the other refusals quote it.
        check_allegiance(state, unit.name, unit.army, unit.side)
        require(0 < len(unit.mark) <= LONGEST_MARK, f"{unit.name} has an impossible mark.")
    for army in state.armies:
        require(any(unit.army == army.id for unit in state.units), f"{army.name} has no units.")
    require(distinct([unit.mark for unit in state.units]), "Two units have the same mark.")


def _check_army(army: Army) -> None:
    require(is_name(army.name), f"An army's name is one line of 1 to {LONGEST_NAME} letters.")
    require(within([army.side], HIGHEST_ID), "A side has a bad number.")
    require(
        COLOUR.fullmatch(army.colour),
        f"The colour of {army.name} is not one such as #2456a6.",
    )


def check_allegiance(state: Forces[UnitT, Army], name: str, army: int, side: int) -> None:
    require(army in state.army, f"The army of {name} is not in the battle.")
    require(state.army[army].side == side, f"{name} is not on its army's side.")


def check_house_rules(house_rules: object, questions: Iterable[Question]) -> None:
    """For house rules that are all numbers or switches."""
    for question in questions:
        value = getattr(house_rules, question.key)
        require(question.minimum <= value <= question.maximum, f"“{question.label}” is impossible.")


def why_no_token(number: int, name: str, icon: str) -> str:
    """What would keep a unit from being stored or drawn."""
    if not is_name(name):
        return _BAD_NAME
    if not 0 <= number <= HIGHEST_ID:
        return f"{name} has an impossible number."
    if not re.fullmatch(r"[a-z0-9_-]{1,40}", icon):
        return f"{name} has an impossible icon."
    return ""


def why_out_of_range(
    name: str, figures: Iterable[tuple[str, int | None, int]], most: int = limits.HIGHEST_FIGURE
) -> str:
    """Takes the label, the value and the least value of each of a unit's figures."""
    for label, value, least in figures:
        if value is not None and not least <= value <= most:
            return f"The {label} of {name} must be from {least} to {most:,}."
    return ""
