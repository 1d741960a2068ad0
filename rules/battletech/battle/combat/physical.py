"""Punches, kicks and hatchets (B19, G15)."""

from collections.abc import Iterator, Sequence

from rules.battletech import tables
from rules.battletech.battle.combat.capability import can_act
from rules.battletech.battle.combat.events.attacks import Overkill, SwingsDeclared, Swung
from rules.battletech.battle.combat.events.harm import Harm
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.hits import Volley
from rules.battletech.battle.combat.piloting import owe_roll
from rules.battletech.battle.combat.rolls import Roller, attempt, passed
from rules.battletech.battle.combat.to_hit import Situation, attacker_movement, target_terms
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Status, Swing, Target, Unit
from rules.battletech.record_sheet import Fitting, Location
from rules.battletech.tables import ARMS, HARDEST, LEGS, Chart, divided, grouped
from rules.engine.play import IllegalOrder
from rules.working import Term, total

PUNCH, KICK, HATCHET = "punch", "kick", "hatchet"
_ARM = (Fitting.UPPER_ARM, Fitting.LOWER_ARM, Fitting.HAND)
_LEG = (Fitting.UPPER_LEG, Fitting.LOWER_LEG, Fitting.FOOT)

# G15: what can reach a target that is this many levels up, and where it lands.
_UPRIGHT = {
    1: {PUNCH: Chart.KICK, HATCHET: Chart.KICK},
    0: {PUNCH: Chart.PUNCH, KICK: Chart.KICK, HATCHET: Chart.FULL},
    -1: {KICK: Chart.PUNCH},
}
_LOW = {1: {PUNCH: Chart.FULL, HATCHET: Chart.FULL}, 0: {KICK: Chart.FULL}}


def possible_swings(state: State, unit: Unit, target: Target, situation: Situation) -> list[Swing]:
    """Each punch, kick and hatchet blow that a limb could make. Arcs are for the caller.

    Numbers above 12 are listed, but cannot be declared.
    """
    if unit.sheet.vehicle or unit.prone or not can_act(unit) or situation.distance != 1:
        return []
    victim = None if target.unit is None else state.unit[target.unit]
    low = victim is not None and (victim.prone or victim.sheet.vehicle)
    charts = (_LOW if low else _UPRIGHT).get(situation.rise, {})
    swings = []
    for manner, limb in free_limbs(unit):
        if manner not in charts:
            continue
        upper, lower, tip = (
            (limb, part) not in fitness(unit).sound for part in (_LEG if manner == KICK else _ARM)
        )
        own = (
            Term(tables.PHYSICAL_MODIFIERS[manner], manner),
            Term(2 * (upper + lower), "actuators"),
            Term(int(tip), "foot" if manner == KICK else "hand"),
        )
        terms = physical_terms(unit, victim, situation, own)
        divisor, halvings = tables.TONS_A_POINT[manner], upper + lower
        damage = divided(unit.sheet.tons, divisor * 2**halvings)
        working = f"{unit.sheet.tons} tons ÷ {divisor}" + ", halved" * halvings
        number = total(terms) if victim else 0  # G23
        chart = charts[manner]
        swings.append(
            Swing(manner, target, terms, number, damage, working, chart, situation.side, limb)
        )
    return swings


def physical_terms(
    unit: Unit, victim: Unit | None, situation: Situation, own: Sequence[Term], moved: bool = True
) -> tuple[Term, ...]:
    """What every physical attack counts, which is neither heat nor sensors."""
    return (
        Term(unit.sheet.piloting, "piloting"),
        *([attacker_movement(unit.movement)] if moved else []),
        *target_terms(victim, 1),
        *(term for term in (Term(situation.target_woods, "woods"), *own) if term.amount),
    )


def free_limbs(unit: Unit) -> Iterator[tuple[str, Location]]:
    sound = fitness(unit).sound
    mounts = [unit.sheet.mounts[index] for index in unit.fired]
    busy = {where for mount in mounts for where in (mount.location, mount.split_into)}
    for arm in ARMS:
        if arm not in busy and (arm, Fitting.SHOULDER) in sound:
            yield PUNCH, arm
            if (arm, Fitting.HATCHET) in sound and (arm, Fitting.HAND) in sound:
                yield HATCHET, arm
    if all((leg, Fitting.HIP) in sound for leg in LEGS):
        yield from ((KICK, leg) for leg in LEGS if leg not in busy)


def declare_swings(referee: Referee, unit: Unit, swings: Sequence[Swing]) -> None:
    """Fix one of the `possible_swings`, or a punch with each arm. Raises IllegalOrder."""
    if not swings:
        return
    limbs = {swing.limb for swing in swings if swing.manner == PUNCH}
    if unit.swings or (len(swings) > 1 and len(limbs) < len(swings)):
        raise IllegalOrder("A 'Mech makes one physical attack a turn, or a punch with each arm.")
    for swing in swings:
        if swing.number > HARDEST:
            raise IllegalOrder(f"That {swing.manner} would need {swing.number}, so it cannot hit.")
    referee.record(SwingsDeclared(unit.id, tuple(swings)))


def resolve_swings(referee: Referee, unit: Unit) -> dict[int, int]:
    """Roll what a unit declared. Returns the damage to buildings, by cell."""
    to_buildings: dict[int, int] = {}
    while unit.swings:
        swing = unit.swings[0]
        if swing.target.unit is None:
            referee.record(Swung(unit=unit.id, swing=swing, roll=(), hit=True))
            to_buildings[swing.target.cell] = to_buildings.get(swing.target.cell, 0) + swing.damage
            continue
        victim = referee.state.unit[swing.target.unit]
        # Blows are simultaneous (G3), so a kick at a wreck can still miss and cost its footing.
        if victim.status is not Status.ACTIVE and swing.manner != KICK:
            referee.record(Overkill(unit.id, victim.id))
            continue
        hit = roll_swing(referee, unit, victim, swing)
        if swing.manner == KICK and hit:
            owe_roll(referee, victim, tables.KICKED)
        elif swing.manner == KICK:
            owe_roll(referee, unit, tables.MISSED_KICK)
    return to_buildings


def roll_swing(referee: Referee, unit: Unit, victim: Unit, swing: Swing) -> bool:
    roll = attempt(referee, unit, f"{swing.manner} to hit", swing.number)
    hit = passed(roll, swing.number)

    def swung(harm: Harm | None) -> Swung:
        return Swung(harm=harm, unit=unit.id, swing=swing, roll=roll, hit=hit)

    if hit and victim.status is Status.ACTIVE:
        groups = (swing.damage,) if swing.limb else grouped(swing.damage)
        Volley(referee, victim, unit.id, swung, Roller(referee, unit)).land(
            groups, swing.side, swing.chart
        )
    else:
        referee.record(swung(None))
    return hit
