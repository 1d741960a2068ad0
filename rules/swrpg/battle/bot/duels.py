"""What one unit's Attack does to another, on average.

The rules themselves say, on a board that holds only those two. So every talent is weighed by
what it does, and a GM's own as well as any.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.board import Board
from rules.swrpg.battle.attack import attacks, hit_losses
from rules.swrpg.battle.bonuses import Versus, amount, bonuses
from rules.swrpg.battle.kit import Bonus
from rules.swrpg.battle.pools import attack_pool
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.dice import odds_of
from rules.swrpg.effects import Hook
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats
from rules.working import total

FEAR = 0.5  # Morale comes back and Losses do not, so a share of it counts for less.


class Duellist(Struct, frozen=True):
    stats: Stats
    bonuses: tuple[Bonus, ...]  # Whatever it has from others, or has activated.
    terrain: str


class Prospect(Struct, frozen=True):
    harm: float  # As a share of a fresh target. It is 0 when no Attack can be made.
    tag: str = ""  # Of the best Attack.


def prospect(
    rules: HouseRules, attacker: Duellist, target: Duellist, distance: int, boosts: int
) -> Prospect:
    unit, other = _unit(1, attacker, 0), _unit(2, target, distance)
    other.exposed = boosts
    terrain = (attacker.terrain,) * distance + (target.terrain,)
    board = Board(len(terrain), 1, terrain, (0,) * len(terrain))
    state = State(board=board, house_rules=rules, sides=[], armies=[], units=[unit, other])
    found = (Prospect(harm(state, unit, versus), versus.tag) for versus in attacks(state, unit))
    return max(found, key=lambda each: each.harm, default=Prospect(0))


def _unit(number: int, duellist: Duellist, cell: int) -> Unit:
    owned = tuple(
        replace(bonus, owner=number, effect=replace(bonus.effect, owner_dug_in=False))
        for bonus in duellist.bonuses
    )
    return Unit(
        id=number,
        army=number,
        side=number,
        name="",
        mark="",
        icon="",
        tags=(),
        stats=duellist.stats,
        morale=duellist.stats.morale,
        cell=cell,
        bonuses=owned,
    )


def harm(state: State, unit: Unit, versus: Versus) -> float:
    rules, target = state.house_rules, versus.other
    odds, reply = (
        odds_of(attack_pool(state, unit, versus)[0]),
        Versus(unit, versus.band, versus.tag),
    )
    whole = target.stats.loss_threshold + 1
    losses, wounding = odds.triumphs * rules.triumph_losses, 0.0
    for successes, chance in odds.hits:
        if caused := total(hit_losses(state, unit, versus, successes)):
            losses += chance * min(caused, whole)
            wounding += chance
    if not target.morale or bonuses(state, target, Hook.NO_MORALE, reply):
        return losses / whole
    shift = amount(state, unit, Hook.MORALE_DEALT, versus)
    shift += amount(state, target, Hook.MORALE_TAKEN, reply)
    fear = 0.0
    for advantage, chance in odds.swings:
        pressed = max(0, advantage) * rules.advantage_morale
        for damage, share in ((pressed + rules.hit_morale, wounding), (pressed, 1 - wounding)):
            if damage:
                fear += chance * share * min(max(0, damage + shift), target.morale)
    return losses / whole + FEAR * fear / target.morale
