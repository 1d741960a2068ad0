"""A unit's talents, sorted once by when they matter."""

from msgspec import Struct

from rules.swrpg.effects import Activation, Effect, Hook, Recipients, Talent
from rules.swrpg.stats import Stats


class Bonus(Struct, frozen=True):
    """One effect of one unit's talent, at that unit's rank. It may be a penalty."""

    owner: int
    source: str  # The talent's name.
    key: str  # Bonuses of one hook that share it give only the largest.
    amount: int
    effect: Effect


class Power(Struct, frozen=True):
    """What a talent does when a maneuver, or an action, is spent on it."""

    talent: Talent
    activation: Activation
    bonuses: tuple[Bonus, ...]

    @property
    def key(self) -> str:
        return f"{self.activation}:{self.talent.key}"


class Kit(Struct, frozen=True):
    own: dict[Hook, tuple[Bonus, ...]]  # Passive, and for the unit alone.
    auras: tuple[Bonus, ...]  # Passive, and for its Close allies too.
    powers: tuple[Power, ...]


def kit_of(owner: int, stats: Stats) -> Kit:
    own: dict[Hook, tuple[Bonus, ...]] = {}
    auras, powers = [], []
    for knack in stats.talents:
        talent = knack.talent
        activated: dict[Activation, list[Bonus]] = {}
        for effect in talent.effects:
            amount = effect.amount * (knack.rank if effect.per_rank else 1)
            bonus = Bonus(owner, talent.name, effect.stack_key or talent.name, amount, effect)
            if effect.activation is not Activation.PASSIVE:
                activated.setdefault(effect.activation, []).append(bonus)
            elif effect.recipients is Recipients.CLOSE_ALLIES:
                auras.append(bonus)
            elif effect.recipient_kind in (None, stats.kind):
                own[effect.hook] = (*own.get(effect.hook, ()), bonus)
        powers += [Power(talent, how, tuple(bonuses)) for how, bonuses in activated.items()]
    return Kit(own, tuple(auras), tuple(powers))
