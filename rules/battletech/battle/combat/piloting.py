"""Piloting skill rolls, falls and standing up (B20, B21, G22)."""

from collections.abc import Callable, Sequence

from rules.battletech import tables
from rules.battletech.battle.combat.capability import can_act, walk_mp
from rules.battletech.battle.combat.events.harm import Harm
from rules.battletech.battle.combat.events.strain import (
    Fell,
    PhaseSettled,
    PilotingRolled,
    RollOwed,
    Toppled,
    TriedToStand,
)
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.hits import Volley
from rules.battletech.battle.combat.pilots import roll_consciousness, wound
from rules.battletech.battle.combat.rolls import Roller, attempt, passed
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Mode, Status, Unit
from rules.battletech.tables import HARDEST, Side, divided, grouped
from rules.working import Term, total


def piloting_terms(unit: Unit, *causes: Term) -> tuple[Term, ...]:
    """A PSR's number: skill, lasting damage, this phase's events and these."""
    passing = (term for term in (*unit.checks, *causes) if term.amount)
    return (Term(unit.sheet.piloting, "piloting"), *fitness(unit).piloting, *passing)


def checks_after(unit: Unit, mode: Mode) -> tuple[Term, ...]:
    """The PSRs that its damage calls for after moving like this."""
    lasting = fitness(unit).piloting
    if mode is Mode.JUMP and lasting:
        return (Term(0, "landing with damage"),)
    if mode is Mode.RUN and (tables.GYRO_HIT in lasting or tables.HIP_HIT in lasting):
        return (Term(0, "running with damage"),)
    return ()


def _can_fall(unit: Unit) -> bool:
    return unit.status is Status.ACTIVE and not (unit.prone or unit.sheet.vehicle)


def piloting_roll(referee: Referee, unit: Unit, cause: Term) -> bool:
    """Roll now, as when moving, and fall on a failure. Returns whether it kept its feet."""
    if not _can_fall(unit) or _roll(referee, unit, cause.reason, piloting_terms(unit, cause)):
        return True
    fall(referee, unit)
    return False


def owe_roll(referee: Referee, unit: Unit, cause: Term) -> None:
    """Have it roll at the end of the phase."""
    if _can_fall(unit):
        referee.record(RollOwed(unit.id, cause))


def _roll(referee: Referee, unit: Unit, reason: str, terms: Sequence[Term]) -> bool:
    # The roll for shutting down is made as the power goes.
    helpless = unit.unconscious or (unit.shut_down and tables.SHUTDOWN not in unit.checks)
    number = total(terms)
    roll = () if helpless else attempt(referee, unit, f"piloting ({reason})", number)
    success = not helpless and passed(roll, number)
    referee.record(PilotingRolled(unit.id, reason, tuple(terms), roll, success, helpless))
    return success


def fall(referee: Referee, unit: Unit, levels: int = 0, *, on_its_back: bool = False) -> None:
    """Turn, go prone, take the damage and roll against injury. Set its cell and `wading` first."""
    if unit.status is not Status.ACTIVE or unit.sheet.vehicle:
        return
    die = 0 if on_its_back else referee.d6(unit, "facing after a fall")
    turned, side = tables.FALLS[die - 1] if die else (0, Side.REAR)
    damage = divided(unit.sheet.tons, tables.FALL_TONS) * (levels + 1)
    working = f"{unit.sheet.tons} tons ÷ {tables.FALL_TONS}"
    if levels:
        working += f" \N{MULTIPLICATION SIGN} {levels + 1}"
    if unit.wading:
        damage, working = divided(damage, 2), f"{working}, halved in water"

    def fell(harm: Harm) -> Fell:
        return Fell(
            harm=harm,
            unit=unit.id,
            levels=levels,
            die=die,
            turned=turned,
            facing=(unit.facing + turned) % 6,
            side=side,
            damage=damage,
            working=working,
        )

    Volley(referee, unit, None, fell, Roller(referee, unit)).land(grouped(damage), side)
    terms = piloting_terms(unit, Term(max(0, levels - 1), "height"))
    if unit.status is Status.ACTIVE and not _roll(referee, unit, "avoiding injury", terms):
        wound(referee, unit, 1, "the fall")
    roll_consciousness(referee, unit)


def can_stand(unit: Unit) -> bool:
    """Whether it may try. The caller sees to the MP, and that one leg gets only one try."""
    return (
        unit.prone
        and can_act(unit)
        and fitness(unit).gyro_hits < tables.FATAL_GYRO_HITS
        and walk_mp(unit) > 0
        and total(piloting_terms(unit)) <= HARDEST
    )


def stand_up(referee: Referee, unit: Unit, facing: int) -> bool:
    """One try, with its heat. It ends standing with this facing, or falls again."""
    stood = _roll(referee, unit, tables.STANDING_UP.reason, piloting_terms(unit))
    referee.record(TriedToStand(unit.id, facing if stood else None))
    if not stood:
        fall(referee, unit)
    return stood


def end_phase(referee: Referee, topple: Callable[[Referee, Unit], None] = fall) -> None:
    """G3: consciousness rolls, then the PSRs that are owed. Then the phase is forgotten."""
    shaken = [unit for unit in referee.state.units if PhaseSettled.concerns(unit)]
    for unit in shaken:
        roll_consciousness(referee, unit)
    for unit in shaken:
        if unit.battering >= tables.HEAVY_DAMAGE:
            owe_roll(referee, unit, tables.BATTERED)
        if _can_fall(unit) and not _keeps_its_feet(referee, unit):
            topple(referee, unit)
    if shaken:
        referee.record(PhaseSettled())


def _keeps_its_feet(referee: Referee, unit: Unit) -> bool:
    if unit.toppled:
        referee.record(Toppled(unit.id, unit.toppled))
        return False
    terms = piloting_terms(unit)
    return all(_roll(referee, unit, check.reason, terms) for check in unit.checks)
