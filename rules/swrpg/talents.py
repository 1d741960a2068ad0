"""S15-S27: the thirteen talents, made of the same effects as a GM's own."""

from rules.swrpg.effects import (
    DUG_IN,
    Activation,
    Duration,
    Effect,
    Hook,
    Recipients,
    Talent,
    UnitKind,
)
from rules.swrpg.house_rules import HouseRules


def surcharge_of(key: str, house_rules: HouseRules) -> int:
    """What a campaign charges for each rank of a built-in talent, in per cent."""
    return int(getattr(house_rules, f"{key}_surcharge"))


def _talent(key: str, name: str, description: str, *effects: Effect, needs: str = "") -> Talent:
    return Talent(
        key=key,
        name=name,
        description=description,
        ranked=any(effect.per_rank for effect in effects),
        surcharge=surcharge_of(key, HouseRules()),
        needs=needs,
        effects=effects,
    )


_THIRTEEN = (
    _talent(
        "terror",
        "Terror",
        "Whenever it deals Morale damage, it deals 1 more for each rank.",
        Effect(hook=Hook.MORALE_DEALT, per_rank=True),
    ),
    _talent(
        "assault",
        "Assault",
        "A hit causes 1 more Loss for each rank.",
        Effect(hook=Hook.HIT_LOSSES, per_rank=True),
    ),
    _talent(
        "elite",
        "Elite",
        "Whenever it takes Morale damage, it takes 1 less for each rank.",
        Effect(hook=Hook.MORALE_TAKEN, amount=-1, per_rank=True),
    ),
    _talent(
        "guerrilla",
        "Guerrilla",
        "A Boost for each rank when it or its target is in Urban or Rugged terrain.",
        Effect(hook=Hook.BOOSTS, per_rank=True, terrain=("urban", "rugged")),
    ),
    _talent(
        "dig_in",
        "Dig In",
        "A maneuver gives it +1 Defense until it moves.",
        Effect(
            hook=Hook.DEFENSE,
            activation=Activation.MANEUVER,
            duration=Duration.UNTIL_MOVED,
            stack_key=DUG_IN,
        ),
    ),
    _talent(
        "dig_in_improved",
        "Dig In (Improved)",
        "While it is dug in, so are allies within Close range.",
        Effect(
            hook=Hook.DEFENSE,
            recipients=Recipients.CLOSE_ALLIES,
            owner_dug_in=True,
            stack_key=DUG_IN,
        ),
        needs="dig_in",
    ),
    _talent(
        "at_launcher",
        "AT Launcher",
        "After a maneuver it ignores 1 Armor for each rank, until its next turn.",
        Effect(
            hook=Hook.PIERCE,
            per_rank=True,
            activation=Activation.MANEUVER,
            duration=Duration.UNTIL_NEXT_TURN,
        ),
    ),
    _talent(
        "fortify",
        "Fortify",
        "An action gives allied Infantry within Close range +1 Armor until they move.",
        Effect(
            hook=Hook.ARMOR,
            activation=Activation.ACTION,
            duration=Duration.UNTIL_MOVED,
            recipients=Recipients.CLOSE_ALLIES,
            recipient_kind=UnitKind.INFANTRY,
        ),
    ),
    _talent(
        "droid",
        "Droid",
        "It has no Morale, never Breaks, and is immune to chemical attacks.",
        Effect(hook=Hook.NO_MORALE),
        Effect(hook=Hook.IMMUNE, tag="chemical"),
    ),
    _talent("fast", "Fast", "One free Move each round.", Effect(hook=Hook.FREE_MOVE)),
    _talent(
        "apc",
        "APC",
        "Its Move can bring along one Infantry unit from within Close range.",
        Effect(hook=Hook.CARRY),
    ),
    _talent(
        "anti_armor",
        "Anti Armor",
        "Its Attacks ignore 1 Armor for each rank.",
        Effect(hook=Hook.PIERCE, per_rank=True),
    ),
    _talent(
        "breakthrough",
        "Breakthrough",
        "After a hit it may Move for free, even through enemies.",
        Effect(hook=Hook.MOVE_AFTER_HIT, crosses_enemies=True),
    ),
)
TALENTS = {talent.key: talent for talent in _THIRTEEN}
