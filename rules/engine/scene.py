"""A battle as it is shown, in terms that belong to no rule system."""

from msgspec import Struct

from rules.board import Board, Square
from rules.engine.face_off import FaceOff
from rules.exhibit import Exhibit
from rules.working import Figure


class Gauge(Struct, frozen=True):
    """A bar, such as a unit's second: `Gauge("Morale", 6, 9)`."""

    label: str
    value: int
    full: int


class Token(Struct, frozen=True, kw_only=True):
    unit: int
    army: int
    name: str
    mark: str  # Up to three characters, unique in the battle, such as "P2".
    icon: str
    square: Square | None  # None once it has left the board, or where there is no board.
    strength: int
    full_strength: int
    facing: int | None = None  # Hexsides clockwise from north.
    twist: int = 0  # Of its top, from that facing.
    trail: tuple[Square, ...] = ()  # Its last move, from end to end, for it to glide along.
    gauge: Gauge | None = None  # Such as its own Morale, or its heat.
    present: bool = False  # Set it where there is no board, for a unit that is still fighting.
    condition: str = ""  # Such as "Fortified" or "Broken".
    badge: str = ""  # A symbol in the token sprite for that condition.
    ready: bool = False  # It can be given an order now.
    spent: bool = False  # Its army is acting, and it has had its go.

    @property
    def stands(self) -> bool:
        return self.present or self.square is not None


class Marker(Struct, frozen=True, kw_only=True):
    """Something on the board that is not a unit, such as a hero."""

    name: str
    army: int | None
    square: Square
    icon: str


class Standing(Struct, frozen=True, kw_only=True):
    """How an army is faring."""

    army: int
    name: str
    side: int
    colour: str
    morale: int | None  # None for an army that has no such rating.
    full_morale: int | None
    headline: str = ""  # Shown in place of a morale of None, such as "2 objective points".
    gauge: Gauge | None = None  # What the headline counts, if that is not the units left.
    working: str = ""
    notes: tuple[str, ...] = ()  # Its commander, its commands, its place in the order.


class Scene(Struct, frozen=True, kw_only=True):
    board: Board | None
    turn: int
    phase: str  # Such as "Deployment" or "Turn 3".
    armies: tuple[Standing, ...]
    tokens: tuple[Token, ...]
    markers: tuple[Marker, ...] = ()
    reserves: tuple[Token, ...] = ()  # Hidden, and so not among the tokens.
    face_off: FaceOff | None = None  # Shown in place of a board.
    name: str = ""  # What the rules call the battle, if they name it.
    turn_word: str = "turn"
    army_word: str = "army"
    group_moves: bool = True  # Turn it off if `group_move` has nothing to offer.
    has_bot: bool = True  # Turn it off if `choose` cannot play on, so that nothing offers it.


class Tactic(Struct, frozen=True):
    """A kind of order, as a button on a unit's card."""

    key: str
    label: str
    help: str
    barred: str = ""  # Why the unit cannot use it now, if it cannot.
    placing: bool = False  # It chooses where the unit starts, so distance is no matter.


class Card(Struct, frozen=True, kw_only=True):
    stats: tuple[Figure, ...]
    tags: tuple[str, ...]
    meanings: dict[str, str] = {}  # Of the tags that no glossary has.
    notes: tuple[str, ...] = ()
    tactics: tuple[Tactic, ...] = ()  # The likeliest open one is the first that is not barred.
    idle: str = ""  # Why it takes no orders now, if it takes none.
    exhibit: Exhibit | None = None


class Mention(Struct, frozen=True):
    """The name of an army, or of something in it, so that it can wear the army's colour."""

    name: str
    army: int

    def __str__(self) -> str:
        return self.name


class Line(Struct, frozen=True):
    """A whole sentence of the log, and its arithmetic."""

    parts: tuple[str | Mention, ...]
    working: str = ""
    heading: bool = False  # It opens a turn or a phase.
    story: bool = False  # The GM's own words.
    exhibit: Exhibit | None = None

    def __str__(self) -> str:
        return "".join(map(str, self.parts))
