"""What a talent does, in plain words."""

from collections import Counter
from collections.abc import Iterator

from rules.swrpg.effects import Activation, Duration, Effect, Hook, Recipients, Talent, UnitKind
from rules.swrpg.talents import TALENTS
from rules.swrpg.units.effect_questions import COUNTED, HOOKS, IN_ATTACKS
from rules.words import listed

# In each, {n} is the size of the amount, {signed} has its sign, and {each} is " for each rank".
_DOES = {
    Hook.BOOSTS: "gets {signed} Boost{s}{each} on its Attacks",
    Hook.SETBACKS: "gets {signed} Setback{s}{each} on its Attacks",
    Hook.UPGRADES: "gets {signed} upgrade{s}{each} on its Attacks",
    Hook.DOWNGRADES: "gets {signed} downgrade{s}{each} on its Attacks",
    Hook.HIT_LOSSES: "causes {signed} Loss{es}{each} with a hit",
    Hook.PIERCE: "ignores {n} {less}Armor{each}",
    Hook.MORALE_DEALT: "deals {n} {more} Morale damage{each} whenever it deals any",
    Hook.MORALE_TAKEN: "takes {n} {more} Morale damage{each} whenever it takes any",
    Hook.DEFENSE: "gets {signed} Defense{each}",
    Hook.ARMOR: "gets {signed} Armor{each}",
    Hook.MOVE: "gets {signed} Move{each}",
    Hook.REACH: "reaches {n} range band{s} {further}{each}",
    Hook.FREE_MOVE: "gets one free Move each round",
    Hook.MOVE_AFTER_HIT: "gets one free Move after a hit",
    Hook.CARRY: "carries {n} Infantry unit{s}{each} when it Moves",
    Hook.NO_MORALE: "has no Morale, and never Breaks",
    Hook.IMMUNE: "cannot be the target of an Attack tagged “{tag}”",
    Hook.ATTACK_TAG: "may tag an Attack “{tag}”",
}
_USED = {
    Activation.PASSIVE: "",
    Activation.MANEUVER: "after a maneuver, ",
    Activation.ACTION: "after an action, ",
}
_LASTS = {
    Duration.UNTIL_NEXT_TURN: "until the unit's next turn",
    Duration.UNTIL_MOVED: "until it changes square",
    Duration.REST_OF_BATTLE: "for the rest of the battle",
}
_EITHER_SQUARE = {*IN_ATTACKS, Hook.REACH, Hook.ATTACK_TAG} - {
    Hook.DEFENSE,
    Hook.ARMOR,
    Hook.MORALE_TAKEN,
}
_ONE = {None: "unit", UnitKind.INFANTRY: "Infantry unit", UnitKind.VEHICLE: "Vehicle"}


def sentences(talent: Talent) -> list[str]:
    lines = [sentence(effect) for effect in talent.effects]
    stacks = Counter((e.hook, e.stack_key) for e in talent.effects if e.hook in COUNTED)
    lines += [
        f"Where several of its effects on “{HOOKS[hook]}” apply, only the largest counts."
        for (hook, _), count in stacks.items()
        if count > 1
    ]
    if talent.needs:
        lines.append(f"A unit needs {TALENTS[talent.needs].name} to have it.")
    change = "adds {}% to" if talent.surcharge >= 0 else "takes {}% off"
    each = " for each rank" if talent.ranked else ""
    return [*lines, f"It {change.format(abs(talent.surcharge))} the price{each}."]


def sentence(effect: Effect) -> str:
    if effect.hook is Hook.NOTE:
        return f"The GM is reminded: “{effect.text}”"
    who = "the unit"
    if effect.recipients is Recipients.CLOSE_ALLIES:
        who = f"each allied {_ONE[effect.recipient_kind]} within Close range, itself included,"
    text = f"{_USED[effect.activation]}{who} {', '.join(_clauses(effect))}."
    if effect.stack_key:
        text += f" This does not stack with {effect.stack_key}."
    return text[0].upper() + text[1:]


def _clauses(effect: Effect) -> Iterator[str]:
    size, is_gain = abs(effect.amount), effect.amount > 0
    yield _DOES[effect.hook].format(
        n=size,
        signed=f"+{size}" if is_gain else f"\N{MINUS SIGN}{size}",
        s="" if size == 1 else "s",
        es="" if size == 1 else "es",
        each=" for each rank" if effect.per_rank else "",
        more="more" if is_gain else "less",
        less="" if is_gain else "less ",
        further="further" if is_gain else "less far",
        tag=effect.tag,
    )
    if effect.crosses_enemies:
        yield "even through enemies"
    if effect.target_kind:
        yield "against Infantry" if effect.target_kind is UnitKind.INFANTRY else "against Vehicles"
    if effect.bands:
        yield f"at {listed((band.capitalize() for band in effect.bands), 'or')} range"
    if effect.terrain:
        who = "it or its enemy" if effect.hook in _EITHER_SQUARE else "it"
        yield f"while {who} is in {listed(map(str.capitalize, effect.terrain), 'or')} terrain"
    if effect.tag and effect.hook in COUNTED:
        yield f"if the Attack is tagged “{effect.tag}”"
    if effect.owner_dug_in:
        yield "while the talent's owner is dug in"
    if effect.activation is not Activation.PASSIVE:
        yield _LASTS[effect.duration]
