"""Rulings on the ground, the buildings and the data cache."""

from rules.battletech.battle.deployment import why_not_placed
from rules.battletech.battle.events.deeds import RamEnded
from rules.battletech.battle.lookup import find_active, find_cell, hex_name
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings import facts, orders
from rules.battletech.battle.scenarios.stakes import is_loose
from rules.battletech.battle.state import ACTIVE, clone
from rules.battletech.battle.unit import NOWHERE
from rules.battletech.terrain import TERRAIN
from rules.engine.changes import check_figure
from rules.engine.ground import cells_between, reshaped, survey
from rules.engine.play import IllegalOrder
from rules.engine.rulings import ChangeGround


def change_ground(referee: Referee, order: ChangeGround) -> None:
    state = referee.state
    if (board := state.board) is None:
        raise IllegalOrder("This battle has no map.")
    block, changes = survey(board, order, TERRAIN)
    cells, plan = cells_between(board, block), clone(state)
    plan.reshape(reshaped(board, block, order.terrain, order.height))
    ground = plan.ground
    rebuilt = {cell for cell in cells if ground.board.terrain[cell] != board.terrain[cell]}
    standing = [unit for unit in state.units if unit.status is ACTIVE and unit.cell in rebuilt]
    for unit in standing:
        if why_not_placed(plan, unit, unit.cell):
            where = hex_name(state, unit.cell)
            raise IllegalOrder(f"{unit.name} could not stand in {where}. Move it first.")
    if is_loose(state) and not ground.enterable[state.mission.cache]:
        raise IllegalOrder("The data cache lies there. Move it first.")
    referee.record(
        facts.GroundChanged(
            block=block,
            terrain=order.terrain,
            height=order.height,
            changes=changes,
            buildings={
                cell: cf if cell in rebuilt else state.buildings.get(cell, cf)
                for cell, cf in ground.buildings.items()
            },
            wading={unit.id: ground.depth[unit.cell] for unit in standing},
        )
    )
    for ram in state.rams:
        if not ground.enterable[ram.cell]:
            referee.record(RamEnded(ram, "the ground had changed"))


def change_building(referee: Referee, order: orders.ChangeBuilding) -> None:
    state, cell = referee.state, order.cell
    if cell not in state.buildings:
        raise IllegalOrder("No building stands in that hex. Change the terrain to raise one.")
    check_figure("A building's CF", order.cf)
    if order.cf == state.buildings[cell]:
        raise IllegalOrder("That would change nothing.")
    referee.record(facts.BuildingChanged(cell, state.buildings[cell], order.cf))


def place_cache(referee: Referee, order: orders.PlaceCache) -> None:
    state, mission = referee.state, referee.state.mission
    if mission.scenario is not Scenario.EXTRACTION:
        raise IllegalOrder("Only an Extraction has a data cache.")
    if state.board and (order.carrier is None) == (order.square is None):
        raise IllegalOrder("Choose either a unit to carry the cache, or a hex.")
    if order.carrier is not None:
        cell = find_active(state, order.carrier).cell
    else:
        cell = find_cell(state, order.square) if order.square else NOWHERE
        if order.square and not state.ground.enterable[cell]:
            raise IllegalOrder("Nobody could reach the cache in that hex.")
    if order.carrier == mission.carrier and (order.carrier is not None or cell == mission.cache):
        raise IllegalOrder("That would change nothing.")
    referee.record(facts.CachePlaced(order.carrier, cell))
