"""The rolls on the enemy's tables. They need no board."""

from collections.abc import Sequence

from rules.battletech.battle.enemy import tables
from rules.battletech.battle.enemy.events import FireRolled, MoveRolled, RolledOff, TargetRolled
from rules.battletech.battle.enemy.tables import FireResult, MoveResult, TargetResult
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Target, Unit


def roll_target(referee: Referee, unit: Unit) -> TargetResult:
    """B12."""
    face = referee.d6(unit, "enemy target")
    result = tables.TARGETS[face - 1]
    referee.record(TargetRolled(unit.id, face, result.name, result.instruction))
    return result


def roll_move(referee: Referee, unit: Unit) -> MoveResult:
    """B13, or B14 under its house rule."""
    extended = referee.state.house_rules.extended_movement
    purposes = ("enemy mood", "enemy move") if extended else ("enemy move",)
    faces = tuple(referee.d6(unit, purpose) for purpose in purposes)
    result, mood = tables.move_of(faces), tables.MOODS[faces[0] - 1].name if extended else ""
    referee.record(MoveRolled(unit.id, faces, result.name, result.instruction, mood))
    return result


def roll_fire(referee: Referee, unit: Unit) -> FireResult:
    """B15."""
    face = referee.d6(unit, "enemy fire")
    result = tables.FIRE[face - 1]
    referee.record(FireRolled(unit.id, face, result.name, result.instruction))
    return result


def roll_off(referee: Referee, unit: Unit, tied: Sequence[Target]) -> Target:
    """A die for each, and the highest is picked. Those that share it roll again."""
    while len(tied) > 1:
        faces = tuple(referee.d6(unit, "a tie between targets") for _ in tied)
        referee.record(RolledOff(unit.id, tuple(tied), faces))
        tied = [target for target, face in zip(tied, faces, strict=True) if face == max(faces)]
    return tied[0]
