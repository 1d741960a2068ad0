"""The enemy's tables (B12-B15), and what each result asks of whoever moves the miniatures (A4)."""

from enum import StrEnum, auto

from msgspec import Struct


class Pick(StrEnum):
    """How a target is picked."""

    EASIEST = auto()
    SAME = auto()
    LAST_MOVED = auto()


class Manoeuvre(StrEnum):
    STAY = auto()
    ADVANCE = auto()
    CHARGE = auto()
    FALL_BACK = auto()
    KEEP_DISTANCE = auto()
    FLANK = auto()


class TargetResult(Struct, frozen=True):
    pick: Pick
    name: str
    instruction: str


class MoveResult(Struct, frozen=True):
    manoeuvre: Manoeuvre
    running: bool
    name: str
    instruction: str


class FireResult(Struct, frozen=True):
    cap: int | None  # On the weapons' own heat (E24). An alpha strike has none.
    name: str

    @property
    def instruction(self) -> str:
        if self.cap is None:
            return "Fire every weapon that can hit, whatever the heat."
        return f"Fire its best weapons, up to {self.cap} heat."


EASIEST = TargetResult(
    Pick.EASIEST, "Easiest target", "Pick the unit with the lowest target modifier."
)
SAME = TargetResult(
    Pick.SAME, "Same or nearest", "Keep last turn's target. If there is none, pick the nearest."
)
LAST_MOVED = TargetResult(
    Pick.LAST_MOVED, "Last to move", "Pick the unit that moved most recently, or else the nearest."
)

_INSTRUCTIONS = {
    Manoeuvre.STAY: "Hold still, and twist toward the target.",
    Manoeuvre.ADVANCE: "Close in by the shortest route.",
    Manoeuvre.CHARGE: "Ram the target if it has moved and can be reached. If not, run at it.",
    Manoeuvre.FALL_BACK: "Get away from the nearest foe, and out of its sight.",
    Manoeuvre.KEEP_DISTANCE: "Circle the target at the same range.",
    Manoeuvre.FLANK: "Work round to the target's back.",
}


def _move(manoeuvre: Manoeuvre, name: str, *, running: bool = False) -> MoveResult:
    return MoveResult(manoeuvre, running, name, _INSTRUCTIONS[manoeuvre])


STAY = _move(Manoeuvre.STAY, "Stay put")
ADVANCE = _move(Manoeuvre.ADVANCE, "Advance")
ADVANCE_RUNNING = _move(Manoeuvre.ADVANCE, "Advance, running", running=True)
CHARGE = _move(Manoeuvre.CHARGE, "Run or charge", running=True)
FALL_BACK = _move(Manoeuvre.FALL_BACK, "Fall back to cover")
FALL_BACK_RUNNING = _move(Manoeuvre.FALL_BACK, "Fall back to cover, running", running=True)
KEEP_DISTANCE = _move(Manoeuvre.KEEP_DISTANCE, "Keep the distance")
KEEP_DISTANCE_RUNNING = _move(Manoeuvre.KEEP_DISTANCE, "Keep the distance, running", running=True)
FLANK = _move(Manoeuvre.FLANK, "Flank")
FLANK_RUNNING = _move(Manoeuvre.FLANK, "Flank, running", running=True)

CONSERVATIVE = FireResult(5, "Conservative")
IRKED = FireResult(8, "Irked")
PROVOKED = FireResult(15, "Provoked")
ALPHA_STRIKE = FireResult(None, "Alpha strike")

# Each table has a result for each face of a d6, from 1.
TARGETS = (EASIEST, EASIEST, SAME, SAME, SAME, LAST_MOVED)
BASIC_MOVES = (STAY, ADVANCE, ADVANCE, ADVANCE, CHARGE, CHARGE)
FIRE = (CONSERVATIVE, IRKED, IRKED, PROVOKED, PROVOKED, ALPHA_STRIKE)


class Mood(Struct, frozen=True):
    """Half of the extended movement table. The first die picks it, and the second a move."""

    name: str
    moves: tuple[MoveResult, ...]


PASSIVE = Mood(
    "Passive",
    (STAY, FALL_BACK, FALL_BACK_RUNNING, KEEP_DISTANCE, KEEP_DISTANCE_RUNNING, CHARGE),
)
AGGRESSIVE = Mood("Aggressive", (ADVANCE, ADVANCE_RUNNING, CHARGE, CHARGE, FLANK, FLANK_RUNNING))
MOODS = (PASSIVE, PASSIVE, PASSIVE, AGGRESSIVE, AGGRESSIVE, AGGRESSIVE)


def move_of(faces: tuple[int, ...]) -> MoveResult:
    """One face reads the basic table, and two the extended one."""
    moves = MOODS[faces[0] - 1].moves if len(faces) > 1 else BASIC_MOVES
    return moves[faces[-1] - 1]


HARDEST_STAND = 10  # It stays down rather than roll for more (A3).
HARDEST_KICK = 8  # A miss risks a fall (A6).
