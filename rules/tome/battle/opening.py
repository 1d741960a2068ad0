"""The state that a battle starts from."""

from collections.abc import Sequence
from functools import partial

from msgspec import ValidationError

from rules.engine.mustering import check_armies, given_places, mustered
from rules.engine.play import IllegalOrder, refuse
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.engine.soundness import check_board, distinct
from rules.questions import Choice, Kind, Question
from rules.refusal import Refusal
from rules.tome.battle.deployment import deployment, why_not_placed
from rules.tome.battle.soundness import why_absurd
from rules.tome.battle.state import NOWHERE, Army, Character, State, Unit
from rules.tome.house_rules import HouseRules
from rules.tome.morale import army_morale
from rules.tome.stats import Stats
from rules.tome.terrain import TERRAIN


def setup_questions(sides: Sequence[Choice]) -> Sequence[Question]:
    return (
        Question(
            "defender",
            "Defender",
            Kind.ONE_OF,
            "A defender wins a stalemate.",
            choices=tuple(sides),
            optional=True,
            blank_label="Nobody",
        ),
    )


def start(setup: Setup) -> State:
    if (board := setup.board) is None:
        raise Refusal("A Tome battle needs a map.")
    check_board(board, TERRAIN)
    chosen = setup.particulars.get("defender")
    defender = int(chosen) if chosen else setup.defender
    _check_armies(setup.armies, defender)
    house_rules = HouseRules.of(setup.house_rules)
    units, reserves = mustered(setup.armies, muster)
    state = State(
        board=board,
        house_rules=house_rules,
        defender=defender,
        armies=[_army(army, units, house_rules) for army in setup.armies],
        units=units,
        characters=_characters(setup.armies, units),
        reserves=reserves,
    )
    for unit, cell in given_places(state, board, setup.armies, partial(why_not_placed, state)):
        state.put(unit, cell)
    unplaced = [unit for unit in units if unit.cell == NOWHERE]
    deployment(state, unplaced).apply(state)
    return state


def _check_armies(armies: Sequence[ArmySetup], defender: int | None) -> None:
    sides = {army.side for army in armies}
    if len(sides) < 2:
        raise Refusal("A battle needs at least two sides.")
    if defender is not None and defender not in sides:
        raise Refusal(f"Side {defender} cannot defend, because it has no army.")
    check_armies(armies)
    if not distinct([character.id for army in armies for character in army.characters]):
        raise Refusal("A character is in the battle twice.")


def muster(given: UnitSetup, army: int, side: int) -> Unit:
    """A unit that has no mark or square yet."""
    try:
        stats = Stats.of(given.profile)
    except ValidationError as error:
        raise IllegalOrder(f"The figures of {given.name} are not Tome's: {error}.") from error
    unit = Unit(
        id=given.id,
        army=army,
        side=side,
        name=given.name,
        mark="",
        icon=given.icon,
        tags=given.tags,
        meanings=given.meanings,
        stats=stats,
        hp=stats.hp - given.wounds,
    )
    refuse(why_absurd(unit))
    if not 0 < unit.hp <= stats.hp:
        raise IllegalOrder(f"{unit.name} cannot fight with {unit.hp} of {stats.hp} HP.")
    return unit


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
    """A hero comes alone if their unit is absent, hidden, led already or beyond them (T34)."""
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
