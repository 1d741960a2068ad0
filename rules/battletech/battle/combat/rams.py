"""The numbers and the damage of charges and death from above (B19, E5-E9, G15)."""

from rules.battletech import tables
from rules.battletech.battle.combat.hits import take_hit
from rules.battletech.battle.combat.physical import physical_terms, roll_swing
from rules.battletech.battle.combat.piloting import owe_roll
from rules.battletech.battle.combat.to_hit import Situation, attacker_movement
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Movement, Swing, Target, Unit
from rules.battletech.tables import Chart, Side, divided, grouped
from rules.working import Term, total

CHARGE, DEATH_FROM_ABOVE = "charge", "death from above"


def charge(unit: Unit, victim: Unit, situation: Situation, movement: Movement) -> Swing:
    """A charge at the end of this movement, whose hexes leave out the target's."""
    own = (attacker_movement(movement), _difference(unit, victim))
    terms = physical_terms(unit, victim, situation, own, moved=False)
    damage, working = _weight(unit.sheet.tons, movement.hexes, tables.CHARGE_TONS)
    target = Target(victim.id)
    return Swing(CHARGE, target, terms, total(terms), damage, working, Chart.FULL, situation.side)


def death_from_above(unit: Unit, victim: Unit, situation: Situation) -> Swing:
    own = (
        Term(tables.PHYSICAL_MODIFIERS[DEATH_FROM_ABOVE], DEATH_FROM_ABOVE),
        _difference(unit, victim),
    )
    terms = physical_terms(unit, victim, situation, own, moved=False)
    damage, working = _weight(unit.sheet.tons, tables.FROM_ABOVE_TIMES, tables.FROM_ABOVE_TONS)
    chart, side = (Chart.FULL, Side.REAR) if victim.prone else (Chart.PUNCH, situation.side)
    target = Target(victim.id)
    return Swing(DEATH_FROM_ABOVE, target, terms, total(terms), damage, working, chart, side)


def _weight(tons: int, times: int, tons_a_point: int) -> tuple[int, str]:
    """The damage, and its working."""
    working = f"{tons} tons \N{MULTIPLICATION SIGN} {times} ÷ {tons_a_point}"
    return divided(tons * times, tons_a_point), working


def _difference(unit: Unit, victim: Unit) -> Term:
    return Term(unit.sheet.piloting - victim.sheet.piloting, "difference in piloting")


def recoil(unit: Unit, victim: Unit, swing: Swing) -> int:
    """What the attacker takes if it hits."""
    if swing.manner == CHARGE:
        return divided(victim.sheet.tons, tables.CHARGE_RECOIL_TONS)
    return divided(unit.sheet.tons, tables.FROM_ABOVE_RECOIL_TONS)


def resolve_charge(referee: Referee, unit: Unit, victim: Unit, swing: Swing) -> bool:
    """Whether it hit. If so both are damaged and owe a PSR, and the caller displaces them."""
    return _resolve(referee, unit, victim, swing, Chart.FULL, tables.CHARGED)


def resolve_death_from_above(referee: Referee, unit: Unit, victim: Unit, swing: Swing) -> bool:
    """As `resolve_charge`.

    After a miss the caller moves both, then calls `fall(..., levels=2, on_its_back=True)`. If the
    target is already dead, call `owe_roll(referee, unit, tables.LANDED)` in place of this.
    """
    return _resolve(referee, unit, victim, swing, Chart.KICK, tables.LANDED)


def _resolve(
    referee: Referee, unit: Unit, victim: Unit, swing: Swing, chart: Chart, check: Term
) -> bool:
    if not roll_swing(referee, unit, victim, swing):
        return False
    groups = grouped(recoil(unit, victim, swing))
    take_hit(referee, unit, groups, chart=chart, cause=f"its own {swing.manner}")
    owe_roll(referee, victim, tables.RAMMED)
    owe_roll(referee, unit, check)
    return True
