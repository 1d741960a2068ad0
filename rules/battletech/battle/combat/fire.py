"""Weapon fire. It is simultaneous, so all is declared before any is resolved (G3, G12-G14)."""

from collections.abc import Sequence

from rules.battletech.battle.combat.capability import feeding, shots_in
from rules.battletech.battle.combat.clusters import spread
from rules.battletech.battle.combat.events.attacks import FireDeclared, Overkill, WeaponFired
from rules.battletech.battle.combat.events.harm import Harm
from rules.battletech.battle.combat.hits import Volley
from rules.battletech.battle.combat.rolls import Roller, passed
from rules.battletech.battle.combat.to_hit import shot_heat
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Shot, Status, Unit
from rules.battletech.record_sheet import Family
from rules.battletech.tables import EASIEST, HARDEST
from rules.engine.play import IllegalOrder


def declare_fire(referee: Referee, unit: Unit, shots: Sequence[Shot]) -> None:
    """Fix these `possible_shots` at their numbers, and spend their heat and ammunition.

    Raises IllegalOrder for a weapon named twice, a number above 12 or too little ammunition.
    """
    if not shots:
        return
    fired = list(unit.fired)
    spent: dict[int, int] = {}
    streaks: dict[int, int] = {}
    heat = 0
    for shot in shots:
        weapon = unit.sheet.mounts[shot.mount].weapon
        if shot.mount in fired:
            raise IllegalOrder(f"The {weapon.name} fires only once a turn.")
        if shot.number > HARDEST:
            raise IllegalOrder(f"The {weapon.name} would need {shot.number}, so it cannot hit.")
        fired.append(shot.mount)
        # A Streak pays only if it locks on, but there must be a shot for it.
        streak = weapon.family is Family.STREAK
        heat += 0 if streak else shot_heat(unit, shot)
        if weapon.shots and not _load(unit, shot, streaks if streak else spent):
            raise IllegalOrder(f"There is not enough ammunition for every {weapon.name}.")
    referee.record(FireDeclared(unit.id, tuple(shots), heat, spent))


def _load(unit: Unit, shot: Shot, spent: dict[int, int]) -> bool:
    """Add a shot's ammunition to what is spent, from the emptiest bin first (G13)."""
    bins = feeding(unit, unit.sheet.mounts[shot.mount].weapon, shot.cluster)
    for _ in range(1 + shot.double):
        left = [(n, index) for index in bins if (n := shots_in(unit, index) - spent.get(index, 0))]
        if not left:
            return False
        _, index = min(left)
        spent[index] = spent.get(index, 0) + 1
    return True


def resolve_fire(referee: Referee, unit: Unit) -> dict[int, int]:
    """Roll all that a unit declared, even if it has since been destroyed.

    Returns the damage to buildings, by cell, for the caller to take off their CF.
    """
    to_buildings: dict[int, int] = {}
    roller = Roller(referee, unit, referee.state.house_rules.group_fire)
    while unit.shots:
        shot = unit.shots[0]
        target = shot.target.unit
        if target is not None and _is_out(referee, target) and not _has_a_stake(unit, shot):
            rolled = tuple(each.mount for each in unit.shots if _has_a_stake(unit, each))
            referee.record(Overkill(unit.id, target, rolled))
        elif points := _resolve(referee, unit, shot, roller):
            to_buildings[shot.target.cell] = to_buildings.get(shot.target.cell, 0) + points
    return to_buildings


def _is_out(referee: Referee, unit: int) -> bool:
    return referee.state.unit[unit].status is not Status.ACTIVE


def _has_a_stake(unit: Unit, shot: Shot) -> bool:
    """Fire is simultaneous (G3), so a kill cannot spare a gun its jam, or a Streak its cost."""
    return shot.double or unit.sheet.mounts[shot.mount].weapon.family is Family.STREAK


def _resolve(referee: Referee, unit: Unit, shot: Shot, roller: Roller) -> int:
    weapon = unit.sheet.mounts[shot.mount].weapon
    # An Ultra that cannot miss still rolls, since it can jam.
    rolled = shot.number > EASIEST or shot.double
    roll = roller.two_d6("to hit", f"{weapon.name} to hit, needing {shot.number}") if rolled else ()
    hit, jammed = passed(roll, shot.number), shot.double and sum(roll) == EASIEST
    groups, cluster = spread(referee, unit, shot) if hit else ((), None)
    spent: dict[int, int] = {}
    locked = hit and weapon.family is Family.STREAK
    if locked:
        _load(unit, shot, spent)

    def fired(harm: Harm | None) -> WeaponFired:
        return WeaponFired(
            harm=harm,
            unit=unit.id,
            weapon=weapon.name,
            shot=shot,
            roll=roll,
            damage=sum(groups),
            cluster=cluster,
            jammed=jammed,
            heat=weapon.heat * locked,
            spent=spent,
        )

    if not hit or shot.target.unit is None or _is_out(referee, shot.target.unit):
        referee.record(fired(None))
        return sum(groups) if shot.target.unit is None else 0
    victim = referee.state.unit[shot.target.unit]
    Volley(referee, victim, unit.id, fired, roller).land(
        groups, shot.side, cover=shot.partial_cover
    )
    return 0
