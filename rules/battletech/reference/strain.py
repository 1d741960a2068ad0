"""Piloting rolls, falls, heat, wounds and the transports' damage."""

from itertools import groupby

from rules.battletech import tables
from rules.battletech.battle.combat.wording import FALLEN_ON
from rules.battletech.heat_scale import STEPS
from rules.battletech.house_rules import HouseRules
from rules.battletech.reference.spans import D6, signed, span
from rules.battletech.tables import Mode
from rules.reference import Row, Table
from rules.words import listed

_CAUSES = (
    tables.STANDING_UP,
    tables.KICKED,
    tables.MISSED_KICK,
    tables.BATTERED,
    tables.ACTUATOR_HIT,
    tables.HIP_HIT,
    tables.RAMMED,
    tables.CHARGED,
    tables.GYRO_HIT,
    tables.SHUTDOWN,
    tables.LANDED,
    tables.LEG_DESTROYED,
)


def tables_of(chosen: HouseRules) -> list[Table]:
    return [_piloting(), _falls(), _heat(), _wounds(chosen), _transports()]


def _piloting() -> Table:
    rows = [
        (signed(amount), "; ".join(cause.reason for cause in causes).capitalize())
        for amount, causes in groupby(_CAUSES, lambda cause: cause.amount)
    ]
    note = (
        "Damage to legs and gyro counts on every later roll. Losing a leg or the gyro is a fall "
        f"with no roll. Each try at standing costs {tables.STANDING_MP} MP."
    )
    return Table("Piloting rolls", ("Add", "Cause"), rows, note)


def _falls() -> Table:
    rows: list[Row] = [
        ("Hexsides right", *(turned % 6 for turned, _ in tables.FALLS)),
        ("Lands on", *(FALLEN_ON[side].split()[0] for _, side in tables.FALLS)),
    ]
    note = (
        f"It takes tons ÷ {tables.FALL_TONS} × (levels + 1) in groups of {tables.GROUP}, "
        "halved in water. A failed piloting roll then wounds the pilot."
    )
    return Table("Falls", ("1d6", *D6), rows, note)


def _heat() -> Table:
    rows = [
        (heat, "; ".join(step.effect for step in steps))
        for heat, steps in groupby(STEPS, lambda step: step.heat)
    ]
    made = tables.MOVEMENT_HEAT
    note = (
        f"Walking makes {made[Mode.WALK]} and running {made[Mode.RUN]}. "
        f"Jumping makes 1 a hex, and at least {made[Mode.JUMP]}. "
        f"Each engine hit makes {tables.ENGINE_HEAT}. Only the worst effect of each kind counts."
    )
    return Table("Heat", ("Heat", "Effect"), rows, note)


def _wounds(chosen: HouseRules) -> Table:
    heads: Row = ("Wounds", *tables.CONSCIOUSNESS, tables.FATAL_WOUNDS)
    rows: list[Row] = [("Stays awake on", *tables.CONSCIOUSNESS.values(), "Dead")]
    who = "Any pilot" if chosen.players_eject else "An enemy pilot"
    note = (
        f"A head hit is 1 wound, and an explosion {tables.EXPLOSION_WOUNDS}. "
        f"{who} ejects when torso ammunition explodes."
    )
    if chosen.forced_withdrawal:
        note += (
            f" A 'Mech is crippled, and withdraws, at {tables.CRIPPLING_WOUNDS} wounds, with no "
            "sensors, with two engine hits or one and a gyro hit, or when it can deal no more "
            f"than {tables.HARMLESS} damage."
        )
    return Table("Pilots", heads, rows, note)


def _transports() -> Table:
    flank, rear = (tables.MOTIVE_MODIFIERS[side] for side in (tables.Side.LEFT, tables.Side.REAR))
    critical = (
        f"{span(tables.LAUNCHER_LOST, tables.VEHICLE_DESTROYED - 1)} launcher lost; "
        f"{tables.VEHICLE_DESTROYED} destroyed"
    )
    motive = (
        f"Add {flank} from a side or {rear} from the rear. "
        f"{span(tables.CRUISE_LESS_ONE, tables.CRUISE_HALVED - 1)} cruise {signed(-1)}; "
        f"{span(tables.CRUISE_HALVED, tables.STALLED - 1)} halved; {tables.STALLED}+ immobile"
    )
    rows = [
        (listed(map(str, tables.VEHICLE_CRITICAL_ROLLS), "or"), critical),
        (listed(map(str, tables.MOTIVE_ROLLS), "or"), motive),
    ]
    return Table("A hit on a transport", ("2d6", "Roll 2d6 again"), rows)
