"""Tools for the ground, the data cache, whole armies and the battle's end."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.battletech.battle.lookup import find_cell
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.rulings import orders
from rules.battletech.battle.rulings.log import building_name
from rules.battletech.battle.state import State
from rules.battletech.battle.tools.choices import fighting, perhaps, unit_choices
from rules.battletech.terrain import TERRAIN
from rules.board import VOID
from rules.engine import offers
from rules.engine.forms import Form, Offer, one_of, which_square
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.play import Tool
from rules.questions import Choice, Kind, Question


def tools(state: State) -> Iterator[Offer]:
    if state.mission.scenario is Scenario.EXTRACTION:
        yield _cache(state)
    if state.board:
        terrains = (terrain for terrain in TERRAIN if terrain.key != VOID)
        yield offers.change_ground(
            terrains, "Units stay in their hexes.", state.board, heights=True
        )
    if state.buildings:
        yield _building(state)
    if fielded := {unit.army for unit in fighting(state)}:
        lances = [Choice(str(a.id), a.name) for a in state.armies if a.id in fielded]
        yield offers.withdraw(lances, "a lance")
    yield offers.ending(state)


def _building(state: State) -> Offer:
    def read(form: Form) -> orders.ChangeBuilding:
        cell = find_cell(state, form.square()) if state.board else form.ids("building")[0]
        return orders.ChangeBuilding(cell, form.whole("cf"))

    standing = (
        Choice(str(cell), f"{building_name(state, cell).capitalize()}, with CF {cf}")
        for cell, cf in state.buildings.items()
    )
    which = which_square(state.board) if state.board else one_of("building", "Building", standing)
    cf = Question("cf", "CF left", Kind.NUMBER, maximum=HIGHEST_FIGURE)
    return Offer(Tool("building", "Set a building's CF", "At 0 it falls.", (which, cf)), read)


def _cache(state: State) -> Offer:
    questions = [perhaps("carrier", "Carried by", unit_choices(state, fighting(state)), "Nobody")]
    if state.board:
        questions.append(replace(which_square(state.board), label="Or else in hex", optional=True))
    help = "Give it to a unit, or put it down."
    return Offer(Tool("cache", "Place the data cache", help, tuple(questions)), _placed)


def _placed(form: Form) -> orders.PlaceCache:
    carrier = form.choice("carrier")
    return orders.PlaceCache(int(carrier)) if carrier else orders.PlaceCache(square=form.near())
