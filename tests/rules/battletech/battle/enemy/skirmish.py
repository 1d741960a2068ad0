"""One sheet in the movement phase. Side 1 is the player's, and side 2 rolls on the tables."""

from rules.battletech.battle import enemy
from rules.battletech.battle.mission import Mission
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Army, Phase, State
from rules.battletech.battle.unit import Unit
from rules.battletech.house_rules import HouseRules
from rules.dice import TypedDice
from tests.rules.battletech.ground.fields import at, field
from tests.rules.battletech.mechs import TROOPER

N, NE, SE, S, SW, NW = range(6)
EASIEST, NEAREST, LAST = 1, 3, 6  # On the target table.


def _unit(number, side, name, where, facing, sheet, given):
    place = {"cell": at(where), "facing": facing}
    return Unit(
        id=number, army=side, side=side, name=name, mark="", icon="", sheet=sheet, **place, **given
    )


def red(where, facing=S, sheet=TROOPER, number=9, **given):
    return _unit(number, 2, "Red", where, facing, sheet, given)


def blue(where, facing=N, sheet=TROOPER, number=1, **given):
    return _unit(number, 1, f"Blue {number}", where, facing, sheet, given)


def skirmish(*units, hexes=None, mission=None, **house_rules):
    ground = field(hexes)
    return State(
        board=ground.board,
        house_rules=HouseRules(**house_rules),
        armies=[
            Army(id=1, name="Blue", side=1, colour=""),
            Army(id=2, name="Red", side=2, colour="", by_tables=True),
        ],
        units=sorted(units, key=lambda unit: unit.id),
        mission=Mission(**{"attacker": 1, "defender": 2} | (mission or {})),
        buildings=dict(ground.buildings),
        turn=1,
        phase=Phase.MOVEMENT,
        first=2,
        acting=2,
        owed=1,
    )


def rolled(act, state, *faces):
    """Red's order and its lines in the log. Any die beyond these is an error."""
    referee = Referee(state, TypedDice(faces))
    order = act(referee, state.unit[9])
    return order, [str(enemy.describe(state, event)) for event in referee.events]


def name(square):
    return f"{square[0] + 1:02}{square[1] + 1:02}"
