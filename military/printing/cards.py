from dataclasses import dataclass

from military.roll.lines import Line

MOST_BOXES = 60


@dataclass(frozen=True)
class Card:
    line: Line

    @property
    def boxes(self) -> list[bool]:
        """Whether each is crossed off. A unit with too many for a card gets none."""
        strength, toughness = self.line.strength, self.line.sheet.toughness
        return [box >= strength for box in range(toughness)] if toughness <= MOST_BOXES else []
