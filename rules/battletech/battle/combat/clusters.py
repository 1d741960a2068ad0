"""How much of a shot lands, and in what groups (G13, G14, B28)."""

from rules.battletech.battle.combat.events.attacks import Cluster
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Shot, Unit
from rules.battletech.record_sheet import Family, Weapon
from rules.battletech.tables import (
    CLUSTER_DIE_HITS,
    CLUSTERS,
    EASIEST,
    FAILED_LRM_DIE,
    GROUP,
    grouped,
)

Spread = tuple[tuple[int, ...], Cluster | None]


def spread(referee: Referee, unit: Unit, shot: Shot) -> Spread:
    """The damage of each location roll, and the dice that decided it."""
    weapon = unit.sheet.mounts[shot.mount].weapon
    if shot.cluster:
        size, each = weapon.damage, 1
    elif shot.double:
        size, each = 2, weapon.damage
    elif weapon.family is Family.STREAK or not weapon.missiles:
        return (weapon.damage,) * (weapon.missiles or 1), None
    elif referee.state.house_rules.cluster_dice:
        return _by_cluster_dice(referee, unit, weapon)
    else:
        size, each = weapon.missiles, weapon.damage
    roll = referee.two_d6(unit, f"{weapon.name} cluster hits")
    landed = CLUSTERS[size][sum(roll) - EASIEST]
    groups = grouped(landed * each) if weapon.family is Family.LRM else (each,) * landed
    return groups, Cluster(roll, landed, size)


def _by_cluster_dice(referee: Referee, unit: Unit, weapon: Weapon) -> Spread:
    """E19: a failed LRM die still deals 2, and one SRM always lands."""
    long_range = weapon.family is Family.LRM
    count = weapon.missiles // GROUP if long_range else weapon.missiles
    dice = tuple(referee.d6(unit, f"{weapon.name} cluster die") for _ in range(count))
    if long_range:
        groups = tuple(GROUP if die >= CLUSTER_DIE_HITS else FAILED_LRM_DIE for die in dice)
    else:
        groups = (weapon.damage,) * max(1, sum(die >= CLUSTER_DIE_HITS for die in dice))
    return groups, Cluster(dice, sum(groups) // weapon.damage, weapon.missiles, one_by_one=True)
