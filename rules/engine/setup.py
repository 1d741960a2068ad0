"""Who comes to a battle. Ids are unique within the battle, and mean nothing outside it."""

from msgspec import Struct

from rules.board import Board, Square
from rules.questions import Answer
from rules.sheets import Profile


class UnitSetup(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    profile: Profile
    icon: str
    tags: tuple[str, ...] = ()
    meanings: dict[str, str] = {}  # Of the tags that no glossary has: the GM's own parts.
    wounds: int = 0
    condition: Profile = {}  # Its last `Fate.particulars`, less whatever has been repaired.
    square: Square | None = None  # None leaves its place to the automatic deployment.
    hidden: bool = False  # It waits off the board until the GM reveals it.


class CharacterSetup(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    rating: int
    level: int = 1
    commands: bool = False  # Is the army's commander. The others are successors.
    hero: bool = False  # A player character, who stands on the board.
    unit: int | None = None  # The unit that a hero is attached to.


class ArmySetup(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    side: int  # Armies of one side are allies.
    colour: str
    units: tuple[UnitSetup, ...]
    characters: tuple[CharacterSetup, ...] = ()


class Setup(Struct, frozen=True, kw_only=True):
    armies: tuple[ArmySetup, ...]  # In setup order.
    board: Board | None
    house_rules: dict[str, Answer]
    defender: int | None = None  # The side that a stalemate favours.
    particulars: Profile = {}  # Whatever else its own rule system needs to know.
