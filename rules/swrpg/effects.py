"""What a talent is made of. Effects are data: none calls another, so none can loop."""

from enum import StrEnum, auto

from msgspec import Struct


class Hook(StrEnum):
    """What an effect changes."""

    BOOSTS = auto()  # These four change the recipient's own Attacks.
    SETBACKS = auto()
    UPGRADES = auto()
    DOWNGRADES = auto()
    HIT_LOSSES = auto()
    PIERCE = auto()
    MORALE_DEALT = auto()
    MORALE_TAKEN = auto()
    DEFENSE = auto()
    ARMOR = auto()
    MOVE = auto()
    REACH = auto()  # In range bands.
    FREE_MOVE = auto()  # Once a round.
    MOVE_AFTER_HIT = auto()
    CARRY = auto()  # Passengers.
    NO_MORALE = auto()
    IMMUNE = auto()  # To attacks with the effect's tag.
    ATTACK_TAG = auto()  # May give an Attack the effect's tag.
    NOTE = auto()


class Activation(StrEnum):
    PASSIVE = auto()
    MANEUVER = auto()
    ACTION = auto()


class Duration(StrEnum):
    """How long an activated effect lasts. A passive one is checked whenever it matters."""

    ALWAYS = auto()
    UNTIL_NEXT_TURN = auto()  # The owner's.
    UNTIL_MOVED = auto()  # The recipient's square changes.
    REST_OF_BATTLE = auto()


class Recipients(StrEnum):
    SELF = auto()
    CLOSE_ALLIES = auto()  # The owner is among them.


class UnitKind(StrEnum):
    INFANTRY = auto()
    VEHICLE = auto()


class Band(StrEnum):
    CLOSE = auto()
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()
    EXTREME = auto()


DUG_IN = "Dig In"  # A unit is dug in while it has an activated effect with this stack key.


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    hook: Hook
    amount: int = 1
    per_rank: bool = False
    activation: Activation = Activation.PASSIVE
    duration: Duration = Duration.ALWAYS
    recipients: Recipients = Recipients.SELF
    recipient_kind: UnitKind | None = None
    # Conditions, which must all hold. An empty one always does.
    terrain: tuple[str, ...] = ()  # Of its square. What aids an Attack counts the target’s too.
    target_kind: UnitKind | None = None  # Of the other unit in an Attack.
    bands: tuple[Band, ...] = ()
    owner_dug_in: bool = False
    tag: str = ""  # What IMMUNE and ATTACK_TAG name. Any other hook needs an Attack to have it.
    crosses_enemies: bool = False  # A free Move may.
    text: str = ""  # A note's.
    stack_key: str = ""  # Effects of one hook that share it give only the largest.


class Talent(Struct, frozen=True, kw_only=True, omit_defaults=True):
    key: str
    name: str  # Also the stack key of any effect that has none.
    description: str = ""
    ranked: bool = False
    surcharge: int = 10  # Per cent of the price, for each rank.
    needs: str = ""  # The key of a talent that a unit must have too.
    effects: tuple[Effect, ...]
