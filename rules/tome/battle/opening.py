"""The state that a battle starts from."""

from collections.abc import Sequence

from rules.board import Board
from rules.engine.setup import ArmySetup, Setup
from rules.refusal import Refusal
from rules.tome.battle.deployment import deployment, why_not_placed
from rules.tome.battle.marks import marks_for
from rules.tome.battle.state import NOWHERE, Army, Character, State, Unit
from rules.tome.house_rules import HouseRules
from rules.tome.morale import army_morale
from rules.tome.stats import Stats
from rules.tome.terrain import TERRAIN_RULES


def start(setup: Setup) -> State:
    board = _checked_board(setup.board)
    _check_armies(setup.armies, setup.defender)
    house_rules = HouseRules.of(setup.house_rules)
    units = _units(setup.armies)
    state = State(
        board=board,
        house_rules=house_rules,
        defender=setup.defender,
        armies=[_army(army, units, house_rules) for army in setup.armies],
        units=units,
        characters=_characters(setup.armies, units),
    )
    for given in (unit for army in setup.armies for unit in army.units):
        if given.square is None:
            continue
        if not board.holds(given.square):
            raise Refusal(f"The square given for {given.name} is not on the map.")
        unit, cell = state.unit[given.id], board.index(given.square)
        if why := why_not_placed(state, unit, cell):
            raise Refusal(f"{unit.name} cannot be deployed there. {why}")
        state.put(unit, cell)
    unplaced = [unit for unit in units if unit.cell == NOWHERE]
    deployment(state, unplaced).apply(state)
    return state


def _checked_board(board: Board | None) -> Board:
    if board is None:
        raise Refusal("A Tome battle needs a map.")
    size = board.width * board.height
    if min(board.width, board.height) < 1 or {len(board.terrain), len(board.heights)} != {size}:
        raise Refusal("The map's squares do not match its size.")
    if unknown := set(board.terrain) - TERRAIN_RULES.keys():
        raise Refusal(f"Tome has no terrain called “{min(unknown)}”.")
    return board


def _check_armies(armies: Sequence[ArmySetup], defender: int | None) -> None:
    sides = {army.side for army in armies}
    if len(sides) < 2:
        raise Refusal("A battle needs at least two sides.")
    if defender is not None and defender not in sides:
        raise Refusal("The defender must be one of the sides in the battle.")
    for army in armies:
        if not army.units:
            raise Refusal(f"There are no units in {army.name} that can fight.")
    for ids in (
        [army.id for army in armies],
        [unit.id for army in armies for unit in army.units],
        [character.id for army in armies for character in army.characters],
    ):
        if len(set(ids)) < len(ids):
            raise Refusal("An army, a unit or a character is in the battle twice.")


def _units(armies: Sequence[ArmySetup]) -> list[Unit]:
    given = sorted(((unit, army) for army in armies for unit in army.units), key=lambda g: g[0].id)
    units = []
    for (unit, army), mark in zip(given, marks_for(unit.name for unit, _ in given), strict=True):
        stats = Stats.of(unit.profile)
        if not 0 <= unit.wounds < stats.hp:
            raise Refusal(
                f"{unit.name} cannot fight with {stats.hp - unit.wounds} of {stats.hp} HP."
            )
        units.append(
            Unit(
                id=unit.id,
                army=army.id,
                side=army.side,
                name=unit.name,
                mark=mark,
                icon=unit.icon,
                tags=unit.tags,
                stats=stats,
                hp=stats.hp - unit.wounds,
            )
        )
    return units


def _army(army: ArmySetup, units: Sequence[Unit], house_rules: HouseRules) -> Army:
    commander = next((character for character in army.characters if character.commands), None)
    rating = commander.rating if commander else 0
    morales = [unit.stats.morale for unit in units if unit.army == army.id]
    morale = army_morale(morales, rating, house_rules)
    return Army(
        id=army.id,
        name=army.name,
        side=army.side,
        colour=army.colour,
        commander=commander.id if commander else None,
        rating=rating,
        morale=morale.value,
        full_morale=morale.value,
        morale_working=morale.working,
    )


def _characters(armies: Sequence[ArmySetup], units: Sequence[Unit]) -> list[Character]:
    """A hero whose unit stayed at home, is led already, or is beyond them (T34) comes alone."""
    unled = {unit.id: unit for unit in units}
    characters = []
    for army in armies:
        for given in army.characters:
            character = Character(
                id=given.id,
                army=army.id,
                side=army.side,
                name=given.name,
                rating=given.rating,
                level=given.level,
                hero=given.hero,
            )
            host = unled.get(given.unit or 0) if given.hero and given.rating else None
            if host and host.side == army.side and given.level >= host.stats.leader_cr:
                character.unit = unled.pop(host.id).id
            characters.append(character)
    return characters
