"""The battle's dice and chances."""

from rules.azgaar.battle.state import State
from rules.azgaar.battle.tables import Role
from rules.dice import Dice, Draw, Roll

FACES = 6


class Luck:
    """What one order draws on. Its place moves with each round and each die rolled again."""

    def __init__(self, state: State, dice: Dice) -> None:
        self._dice = dice
        self._turn = len(state.fought)
        self._rolled = state.dice_rolled

    def draw(self, purpose: str) -> float:
        return self._dice.draw(Draw(self._turn, f"{purpose} after {self._rolled} dice"))

    def chance(self, likelihood: float, purpose: str = "phases") -> bool:
        """A certainty draws nothing, as in the generator."""
        return likelihood >= 1 or (likelihood > 0 and self.draw(purpose) < likelihood)

    def die(self, role: Role, but_not: int | None = None) -> int:
        purpose = f"the {role}" + (f", until it is not a {but_not}" if but_not else "")
        roll = Roll(FACES, self._turn, f"die {self._rolled + 1}", purpose)
        face = self._dice.roll(roll)
        while face == but_not:
            face = self._dice.roll(roll)
        return face
