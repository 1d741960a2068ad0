"""The regiments on the map, each with no more than its viewer may know."""

from dataclasses import dataclass

from campaign.viewer import Viewer
from military.models import Regiment, State
from rules.azgaar.regiments import box_label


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
    shape: str  # "land", "fleet" or "foreign".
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
            shape=("fleet" if regiment.naval else "land") if own else "foreign",
            in_battle=own and regiment.in_battle,
        )

    @property
    def label(self) -> str:
        return box_label(self.total, naval=self.shape == "fleet")

    @property
    def has_letters(self) -> bool:
        """Whether its emblem is a word, which must be squeezed into its square."""
        return sum(letter.isalnum() for letter in self.icon) > 1

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Where the map is crowded, the lowest keep their boxes."""
        return self.shape == "foreign", not self.in_battle, -self.total
