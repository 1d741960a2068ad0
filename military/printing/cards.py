from dataclasses import dataclass

from military.roll.lines import Line
from rules.customs import Gauge, Reading
from rules.exhibit import Exhibit

MOST_BOXES = 60


@dataclass(frozen=True)
class Card:
    line: Line
    gauge: Gauge
    exhibit: Exhibit | None = None

    @property
    def reading(self) -> Reading:
        return self.gauge.read(self.line.sheet.toughness, self.line.wounds)

    @property
    def boxes(self) -> list[bool]:
        """Whether each is crossed off. A unit with too many for a card gets none."""
        value, limit = self.reading.value, self.reading.limit
        if limit > MOST_BOXES:
            return []
        return [box < value if self.gauge.counts_up else box >= value for box in range(limit)]
