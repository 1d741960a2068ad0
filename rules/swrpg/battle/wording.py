"""The phrases that the card, the forecast and the log share."""

from collections.abc import Sequence

from rules.swrpg.battle.kit import Bonus
from rules.swrpg.effects import Duration, Hook
from rules.words import counted
from rules.working import MINUS, Term, spell_out, total

_CHANGES = {
    Hook.BOOSTS: "{} Boost",
    Hook.SETBACKS: "{} Setback",
    Hook.UPGRADES: "{} upgrade",
    Hook.DOWNGRADES: "{} downgrade",
    Hook.HIT_LOSSES: "{} Losses on a hit",
    Hook.PIERCE: "{} Armor ignored",
    Hook.MORALE_DEALT: "{} Morale damage dealt",
    Hook.MORALE_TAKEN: "{} Morale damage taken",
    Hook.DEFENSE: "{} Defense",
    Hook.ARMOR: "{} Armor",
    Hook.MOVE: "{} Move",
    Hook.REACH: "{} range band",
    Hook.FREE_MOVE: "a free Move each round",
    Hook.MOVE_AFTER_HIT: "a free Move after a hit",
    Hook.CARRY: "{} passenger",
    Hook.NO_MORALE: "no Morale damage",
    Hook.IMMUNE: "immunity to {tag} attacks",
    Hook.ATTACK_TAG: "{tag} attacks",
    Hook.NOTE: "“{text}”",
}
_SPANS = {
    Duration.UNTIL_NEXT_TURN: " until its giver's next turn",
    Duration.UNTIL_MOVED: " until it moves",
    Duration.REST_OF_BATTLE: " for the rest of the battle",
}


def boon(bonus: Bonus, recipient: int) -> str:
    """Such as "+1 Defense until it moves"."""
    effect, signed = bonus.effect, f"{bonus.amount:+}".replace("-", MINUS)
    span = _SPANS.get(effect.duration, "")
    if recipient == bonus.owner:
        span = span.replace(" giver's", "")
    return _CHANGES[effect.hook].format(signed, tag=effect.tag, text=effect.text) + span


def losses(count: int) -> str:
    return counted(count, "Loss", "Losses")


def arithmetic(terms: Sequence[Term]) -> str:
    """Such as "4 Armament + 2 net successes = 6"."""
    shown = [term for term in terms if term.amount] or terms[:1]
    return spell_out(shown) + (f" = {total(shown)}" if len(shown) > 1 else "")
