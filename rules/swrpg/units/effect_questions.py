"""What the GM is asked about each effect of a talent. A hook is asked only what it uses."""

from collections.abc import Iterable
from enum import StrEnum

from rules.entries import Entries
from rules.questions import Choice, Kind, Question, When
from rules.swrpg.effects import DUG_IN, Activation, Band, Duration, Hook, Recipients, UnitKind

HOOKS: dict[str, str] = {
    Hook.BOOSTS: "Boost dice on its Attacks",
    Hook.SETBACKS: "Setback dice on its Attacks",
    Hook.UPGRADES: "Upgrades to its Attacks",
    Hook.DOWNGRADES: "Downgrades to its Attacks",
    Hook.HIT_LOSSES: "Losses that its hits cause",
    Hook.PIERCE: "Armor that it ignores",
    Hook.MORALE_DEALT: "Morale damage that it deals",
    Hook.MORALE_TAKEN: "Morale damage that it takes",
    Hook.DEFENSE: "Defense",
    Hook.ARMOR: "Armor",
    Hook.MOVE: "Move",
    Hook.REACH: "Reach, in range bands",
    Hook.FREE_MOVE: "A free Move each round",
    Hook.MOVE_AFTER_HIT: "A free Move after a hit",
    Hook.CARRY: "Passengers",
    Hook.NO_MORALE: "No Morale",
    Hook.IMMUNE: "Immunity to tagged Attacks",
    Hook.ATTACK_TAG: "A tag for its Attacks",
    Hook.NOTE: "A reminder for the GM",
}
IN_ATTACKS = (
    Hook.BOOSTS,
    Hook.SETBACKS,
    Hook.UPGRADES,
    Hook.DOWNGRADES,
    Hook.HIT_LOSSES,
    Hook.PIERCE,
    Hook.MORALE_DEALT,
    Hook.MORALE_TAKEN,
    Hook.DEFENSE,
    Hook.ARMOR,
)
COUNTED = (*IN_ATTACKS, Hook.MOVE, Hook.REACH, Hook.CARRY)
FREE_MOVES = (Hook.FREE_MOVE, Hook.MOVE_AFTER_HIT)
TAGGING = (Hook.IMMUNE, Hook.ATTACK_TAG)
_CONDITIONAL = (*COUNTED, *FREE_MOVES, *TAGGING)


def choices_of(members: Iterable[StrEnum]) -> tuple[Choice, ...]:
    return tuple(Choice(member.value, member.capitalize()) for member in members)


def _for(*hooks: Hook) -> tuple[When]:
    return (When("hook", hooks),)


def _one_of(key: str, label: str, names: dict[str, str], *only_if: When) -> Question:
    choices = tuple(Choice(str(key), name) for key, name in names.items())
    return Question(
        key, label, Kind.ONE_OF, default=choices[0].key, choices=choices, only_if=only_if
    )


def _unit_kind(key: str, label: str, *only_if: When) -> Question:
    kinds = choices_of(UnitKind)
    return Question(
        key, label, Kind.ONE_OF, choices=kinds, optional=True, blank_label="Any", only_if=only_if
    )


def _any_of(key: str, label: str, choices: tuple[Choice, ...], *only_if: When) -> Question:
    return Question(
        key, label, Kind.ANY_OF, default=[], choices=choices, optional=True, only_if=only_if
    )


def _text(key: str, label: str, help: str, *only_if: When) -> Question:
    return Question(key, label, Kind.TEXT, help, optional=True, only_if=only_if)


def _flag(key: str, label: str, *only_if: When) -> Question:
    return Question(key, label, Kind.FLAG, default=False, only_if=only_if)


_QUESTIONS = (
    _one_of("hook", "What it changes", HOOKS),
    Question(
        "amount",
        "Amount",
        Kind.NUMBER,
        "Below 0 takes away.",
        default=1,
        minimum=-5,
        maximum=5,
        only_if=_for(*COUNTED),
    ),
    _text("text", "Reminder", "Muster shows it, and you apply it.", *_for(Hook.NOTE)),
    _one_of(
        "activation",
        "How it is used",
        {
            Activation.PASSIVE: "Passive",
            Activation.MANEUVER: "As a maneuver",
            Activation.ACTION: "As an action",
        },
        *_for(*_CONDITIONAL),
    ),
    _one_of(
        "duration",
        "How long it lasts",
        {
            Duration.UNTIL_NEXT_TURN: "Until its next turn",
            Duration.UNTIL_MOVED: "Until the unit moves",
            Duration.REST_OF_BATTLE: "The rest of the battle",
        },
        When("activation", (Activation.MANEUVER, Activation.ACTION)),
    ),
    _one_of(
        "recipients",
        "Who gets it",
        {Recipients.SELF: "The unit itself", Recipients.CLOSE_ALLIES: "It and Close allies"},
        *_for(*_CONDITIONAL),
    ),
    _unit_kind("recipient_kind", "Which of them", When("recipients", (Recipients.CLOSE_ALLIES,))),
    _unit_kind("target_kind", "Only against", *_for(*IN_ATTACKS)),
    _text("tag", "Attack tag", "A word, such as chemical.", *_for(*TAGGING, *IN_ATTACKS)),
    _text(
        "stack_key",
        "Does not stack with",
        f"A talent's name, such as {DUG_IN}.",
        *_for(*COUNTED),
    ),
    _any_of(
        "terrain",
        "Only in this terrain",
        tuple(Choice(key, key.capitalize()) for key in ("open", "urban", "rugged")),
        *_for(*_CONDITIONAL),
    ),
    _any_of(
        "bands",
        "Only at this range",
        choices_of(band for band in Band if band is not Band.EXTREME),
        *_for(*IN_ATTACKS),
    ),
    _flag("per_rank", "The amount is for each rank", *_for(*COUNTED)),
    _flag("crosses_enemies", "May pass through enemies", *_for(*FREE_MOVES)),
    _flag("owner_dug_in", "Only while dug in", *_for(*_CONDITIONAL)),
)
EFFECTS = Entries("effect", _QUESTIONS, most=8)
