"""The regiments on the map, each with no more than its viewer may know."""

from dataclasses import dataclass

from campaign.viewer import Viewer
from military.models import Regiment, State
from rules.azgaar.regiments import box_label


@dataclass(frozen=True)
class Shape:
    """SVG path data for a box, its emblem's part, and the dot that stands in for it."""

    name: str
    label: str
    box: str
    canton: str
    pip: str


SQUARE = "M-31-10h20v20h-20z"
LAND = Shape("land", "Regiment", "M-31-10h62v20h-62z", SQUARE, "M-3.5-2.5h7v5h-7z")
FLEET = Shape("fleet", "Fleet", "M-31-10h62l-10 20h-52z", SQUARE, "M-4.5-2h9l-2.5 4.5h-4z")
FOREIGN = Shape(
    "foreign",
    "Foreign",
    box="M-21-10h42a1 1 0 0 1 0 20h-42a1 1 0 0 1 0-20z",
    canton="M-21-10a1 1 0 0 1 0 20a1 1 0 0 1 0-20z",
    pip="M0-3a1 1 0 0 1 0 6a1 1 0 0 1 0-6z",
)


@dataclass(frozen=True)
class Counter:
    id: int
    name: str
    icon: str
    state: State
    total: int
    x: float
    y: float
    angle: float
    shape: Shape
    in_battle: bool

    @classmethod
    def of(cls, viewer: Viewer, regiment: Regiment, state: State) -> "Counter":
        own = viewer.knows(state.faction_id)
        return cls(
            id=regiment.pk,
            name=regiment.name,
            icon=regiment.icon,
            state=state,
            total=regiment.total,
            x=round(regiment.x, 2),
            y=round(regiment.y, 2),
            angle=regiment.angle,
            shape=(FLEET if regiment.naval else LAND) if own else FOREIGN,
            in_battle=own and regiment.in_battle,
        )

    @property
    def label(self) -> str:
        return box_label(self.total, naval=self.shape is FLEET)

    @property
    def has_letters(self) -> bool:
        """Whether its emblem is a word, which must be squeezed into its square."""
        return sum(letter.isalnum() for letter in self.icon) > 1

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Where the map is crowded, the lowest keep their boxes."""
        return self.shape is FOREIGN, not self.in_battle, -self.total
