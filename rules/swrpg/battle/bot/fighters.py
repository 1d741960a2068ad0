"""Tables of who can do what to whom. Each entry is worked out once, when it is first wanted."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from rules.engine.limits import LONGEST_SIDE
from rules.swrpg.battle.bonuses import are_close, is_dug_in
from rules.swrpg.battle.bot.duels import Duellist, Prospect, prospect
from rules.swrpg.battle.ground import Ground
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import Hook
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats
from rules.swrpg.terrain import TERRAIN

AFTER_MOVING = 0.75  # What an Attack counts for, if the enemy must first come nearer.
_KEYS = [terrain.key for terrain in TERRAIN]

Key = TypeVar("Key")
Entry = TypeVar("Entry")


class Table(dict[Key, Entry]):
    def __init__(self, work_out: Callable[[Key], Entry]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Entry:
        return self.setdefault(key, self._work_out(key))


@lru_cache(maxsize=32)
def footings(ground: Ground) -> list[int]:
    """By cell. Adding a distance gives a spot: one number for all that a square means to a duel."""
    return [_KEYS.index(key) * LONGEST_SIDE for key in ground.terrain]


class Matchup:
    """A unit against an enemy that stands still. The tables are by the unit's spot."""

    def __init__(self, ours: "Fighter", theirs: "Fighter", terrain: str, boosts: int) -> None:
        self._ours, self._theirs, self._boosts = ours, theirs, boosts
        self._enemy = Duellist(theirs.stats, theirs.bonuses, terrain)
        self.dealt = Table[int, float](lambda spot: self._attack(spot).harm)
        self.tags = Table[int, str](lambda spot: self._attack(spot).tag)
        self.risked = Table[int, float](self._risk)

    def _attack(self, spot: int) -> Prospect:
        unit, distance = self._placed(spot)
        return _prospect(self._ours.rules, unit, self._enemy, distance, self._boosts)

    def _risk(self, spot: int) -> float:
        unit, distance = self._placed(spot)
        nearer = max(1, distance - self._theirs.stats.move)
        now, soon = (
            _prospect(self._ours.rules, self._enemy, unit, d, 0) for d in (distance, nearer)
        )
        return max(now.harm, AFTER_MOVING * soon.harm)

    def _placed(self, spot: int) -> tuple[Duellist, int]:
        terrain, distance = divmod(spot, LONGEST_SIDE)
        return Duellist(self._ours.stats, self._ours.bonuses, _KEYS[terrain]), distance


def _prospect(rules: HouseRules, one: Duellist, two: Duellist, far: int, boosts: int) -> Prospect:
    """Every distance in a range band shares one duel, at the band's limit."""
    limits = rules.close_squares, rules.short_squares, rules.medium_squares, rules.long_squares
    limit = next((limit for limit in limits if far <= limit), None)
    return Prospect(0) if limit is None else _remembered(rules, one, two, limit, boosts)


_remembered = lru_cache(maxsize=16384)(prospect)


class Fighter:
    """All the units that would fight alike, in any battle. Get it from `fighter_of`."""

    def __init__(self, rules: HouseRules, stats: Stats, bonuses: tuple[Bonus, ...]) -> None:
        self.rules, self.stats, self.bonuses = rules, stats, bonuses
        self.menace = (stats.strength + 1) * (stats.armament + 2)
        effects = [effect for knack in stats.talents for effect in knack.talent.effects]
        self.carries = any(e.hook is Hook.CARRY for e in effects + [b.effect for b in bonuses])
        self.against = lru_cache(maxsize=256)(partial(Matchup, self))


_fighter = lru_cache(maxsize=512)(Fighter)


def fighter_of(state: State, unit: Unit, granted: tuple[Bonus, ...]) -> Fighter:
    """The unit as it would be with these activated bonuses, and the auras that it stands in."""
    for auras in state.auras.values():
        for aura in auras:
            if aura.owner != unit.id and _covers(state, aura, unit):
                granted += (aura,)
    if granted:
        granted = tuple(
            bonus
            for bonus in granted
            if not bonus.effect.owner_dug_in or is_dug_in(state.unit[bonus.owner])
        )
    return _fighter(state.house_rules, unit.stats, granted)


def _covers(state: State, aura: Bonus, unit: Unit) -> bool:
    owner = state.unit[aura.owner]
    return (
        owner.side == unit.side
        and are_close(state, owner, unit)
        and aura.effect.recipient_kind in (None, unit.stats.kind)
    )


def health(unit: Unit) -> float:
    """The share that is left of whichever will run out first: its ranks or its Morale."""
    stats, morale = unit.stats, unit.morale
    ranks = 1 - unit.losses / (stats.loss_threshold + 1)
    nerve = morale / stats.morale if morale and stats.morale else 1
    return ranks if ranks < nerve else nerve


def frailty(unit: Unit) -> float:
    """Harm counts for more as a unit nears its end. This is what concentrates fire."""
    return 1 / (0.35 + 0.65 * health(unit))
