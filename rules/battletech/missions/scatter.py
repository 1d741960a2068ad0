"""B11: buildings, trees and markers in random hexes."""

from collections.abc import Collection
from typing import NamedTuple

from rules.battletech.battle.scenarios.sites import painted
from rules.battletech.missions.choices import Choices
from rules.battletech.missions.steps import Roller, StepDice
from rules.battletech.missions.tables import block_for
from rules.board import Board, MapSheet
from rules.missions import Cast, Step
from rules.refusal import Refusal

OPEN = frozenset({"clear", "rough", "paved", "rubble"})
MOST_TRIES = 200


class Thing(NamedTuple):
    name: str
    models: str  # What stands for it on a table.
    terrain: str | None  # That its hex becomes.
    goes_on: frozenset[str]


BUILDING = Thing("Building", "a building of CF 40", "medium_building", OPEN)
TREES = Thing("Trees", "light woods", "light_woods", frozenset({"clear", "rough"}))
MARKER = Thing(
    "Marker", "a marker", None, OPEN | {"road", "shallows", "light_woods", "heavy_woods"}
)


def scatter(
    roller: Roller, choices: Choices, board: Board, kept_clear: Collection[int]
) -> tuple[Board, dict[Thing, list[int]]]:
    """The board with everything on it, and the cells of each kind of thing."""
    roller.begin("Random hexes")
    taken = set(kept_clear)
    counts = {BUILDING: choices.buildings, TREES: choices.trees, MARKER: choices.markers}
    placed: dict[Thing, list[int]] = {thing: [] for thing in counts}
    for thing, count in counts.items():
        for number in range(1, count + 1):
            legal = {cell for cell, key in enumerate(board.terrain) if key in thing.goes_on} - taken
            cell = _place(roller, f"{thing.name} {number}", board, legal)
            taken.add(cell)
            placed[thing].append(cell)
            if thing.terrain:
                board = painted(board, {cell: thing.terrain})
    return board, placed


def random_hex(dice: StepDice, board: Board, legal: Collection[int]) -> int:
    """E3, E4: a sheet, a band of columns, a band of rows, and then a legal hex of that block."""
    sheets = board.sheets or (MapSheet("", (0, 0), board.width, board.height),)
    for _ in range(MOST_TRIES):
        dice.faces.clear()
        sheet = dice.one_of(sheets)
        left, top = sheet.corner
        squares = [(left + x - 1, top + y - 1) for x, y in block_for(dice.roll(), dice.roll())]
        cells = [board.index(square) for square in squares if sheet.holds(square)]
        if free := [cell for cell in cells if cell in legal]:
            return dice.one_of(free)
    raise Refusal("This map has no room for so much. Scatter fewer things on it.")


def _place(roller: Roller, purpose: str, board: Board, legal: Collection[int]) -> int:
    key = purpose.lower().replace(" ", "-")
    dice, pick, fault = roller.dice(key), roller.draft.picks.get(key, ""), ""
    square = board.named(pick)
    if square and board.index(square) in legal:
        cell = board.index(square)
    else:
        cell = random_hex(dice, board, legal)
        if square:
            fault = f"{purpose} cannot go in {board.name_of(square)}. Choose open ground."
        elif pick:
            fault = f"This map has no hex called “{pick}”."
    name = board.name_of(board.square(cell))
    roller.add(
        Step(
            key=key,
            cast=Cast(purpose, tuple(dice.faces), name),
            example=name,
            picked=pick,
            rerolls=roller.draft.rerolls.get(key, 0),
            fault=fault,
        )
    )
    return cell
