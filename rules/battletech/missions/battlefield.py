"""A mission's map: its sheets, joined as the scenario asks, and whatever is scattered on them."""

from string import ascii_uppercase
from typing import NamedTuple

from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.scenarios.sites import LAYOUTS, cache_site, stage
from rules.battletech.landscapes import LANDSCAPES, generate_map
from rules.battletech.maps import SHEET_HEIGHT, SHEET_WIDTH
from rules.battletech.missions.choices import Choices
from rules.battletech.missions.scatter import Thing, scatter
from rules.battletech.missions.steps import Roller
from rules.board import Board, Map
from rules.missions import Stock
from rules.questions import Choice
from rules.refusal import Refusal

# A walled base could shut in a side or an objective, so it is only ever picked by hand.
OPEN_COUNTRY = tuple(each for each in LANDSCAPES if each.key != "siege")
_HEXES = SHEET_WIDTH * SHEET_HEIGHT
# Stands for a paper sheet, of which only the hexes' names are known.
PAPER = Board(SHEET_WIDTH, SHEET_HEIGHT, ("clear",) * _HEXES, (0,) * _HEXES, hexes=True)


class Battlefield(NamedTuple):
    board: Board
    scattered: dict[Thing, list[int]]


def lay_out(roller: Roller, scenario: Scenario, choices: Choices, stock: Stock) -> Battlefield:
    _, most = LAYOUTS[scenario]
    board = stage(scenario, _sheets(roller, min(most, choices.sheets), choices, stock))
    kept_clear = [cache_site(board)] if scenario is Scenario.EXTRACTION else []
    return Battlefield(*scatter(roller, choices, board, kept_clear))


def _sheets(roller: Roller, count: int, choices: Choices, stock: Stock) -> list[Board]:
    if roller.draft.boardless:
        return [PAPER] * count
    if choices.whole_map:
        return [_whole_map(choices.whole_map, stock)]
    roller.begin("Map sheets")
    return [_sheet(roller, label, stock) for label in ascii_uppercase[:count]]


def _whole_map(key: str, stock: Stock) -> Board:
    for each in stock.maps:
        if each.key == key:
            return each.board
    raise Refusal("That map has been deleted. Choose another.")


def _sheet(roller: Roller, label: str, stock: Stock) -> Board:
    """The dice choose a kind of land to draw. A map of a sheet's size can be picked by hand."""
    key = f"sheet-{label.lower()}"
    results: dict[Choice, Choice | Map] = {
        Choice(f"new-{each.key}", each.label): each for each in LANDSCAPES
    }
    results |= {
        Choice(each.key, f"Map: {each.name}"): each
        for each in stock.maps
        if (each.board.width, each.board.height) == (SHEET_WIDTH, SHEET_HEIGHT)
    }
    land = roller.decide(key, f"Sheet {label}", results, lambda dice: dice.one_of(OPEN_COUNTRY))
    if isinstance(land, Map):
        return land.board
    return generate_map(land.key, SHEET_WIDTH, SHEET_HEIGHT, roller.dice(key).seed())
