"""The two sides of a battle that has no board, in their armies' colours."""

from collections.abc import Mapping
from dataclasses import dataclass

from battles.board.standings import ArmyStanding
from rules.engine.face_off import Body, FaceOff, Front
from rules.engine.scene import Standing


@dataclass(frozen=True)
class DrawnFront:
    front: Front
    armies: list[ArmyStanding]
    bodies: list[tuple[Body, ArmyStanding]]

    @property
    def leader(self) -> Standing:
        """The army whose colour and morale stand for the side."""
        return self.armies[0].standing


def draw_fronts(face_off: FaceOff, armies: Mapping[int, ArmyStanding]) -> list[DrawnFront]:
    return [
        DrawnFront(
            front,
            [army for army in armies.values() if army.standing.side == front.side],
            [(body, armies[body.army]) for body in front.bodies],
        )
        for front in face_off.fronts
    ]
