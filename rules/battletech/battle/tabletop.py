"""What the state remembers of a battle with miniatures. Its rules are in `miniatures`."""

from msgspec import Struct

from rules.battletech.battle.unit import Movement, Target


class Advice(Struct, frozen=True, omit_defaults=True):
    """One part of an instruction, and the dice that chose it."""

    label: str
    text: str
    dice: tuple[int, ...] = ()


class Instruction(Struct, frozen=True, omit_defaults=True):
    """What the tables told one enemy to do this turn."""

    unit: int
    advice: tuple[Advice, ...]
    movement: Movement = Movement()  # The likeliest, until the player notes the real one.
    easiest: bool = False  # It goes for the lowest target modifier.
    charges: bool = False
    cap: int | None = None  # On its weapons' heat.


class Measure(Struct, frozen=True, array_like=True):
    unit: int
    target: Target
    hexes: int


class Tabletop(Struct, frozen=True, omit_defaults=True):
    instructions: tuple[Instruction, ...] = ()
    measures: tuple[Measure, ...] = ()  # Each unit's last range, the latest last.

    def instruction_for(self, unit: int) -> Instruction | None:
        return next((each for each in self.instructions if each.unit == unit), None)
