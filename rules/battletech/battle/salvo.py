"""The weapons that are picked for a player at first, and the sums that are shown for them."""

from fractions import Fraction
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from rules.battletech import tables
from rules.battletech.battle import attacks, combat, sighting
from rules.battletech.battle.enemy.attacks import salvo_at
from rules.battletech.battle.lookup import target_name
from rules.battletech.battle.orders import Fire
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Shot, Target, Unit
from rules.battletech.battle.wording import odds, weapon_name
from rules.engine.play import IllegalOrder
from rules.exhibit import Exhibit
from rules.working import Term, spell_out, total

SAFE_HEAT = 4  # The most that costs a 'Mech nothing (G20).


class Row(Struct, frozen=True):
    weapon: str
    fired: bool
    why_not: str = ""
    gator: tuple[int, ...] = ()
    number: int = 0
    chance: str = ""
    heat: int = 0
    working: str = ""
    note: str = ""  # Its mode, or its own target.


class SalvoExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "battletech/salvo"

    rows: tuple[Row, ...]
    others: str  # What the O of G.A.T.O.R. is made of.


def worth(state: State, unit: Unit, shot: Shot) -> Fraction:
    return tables.chance(shot.number) * combat.mean_damage(state, unit, shot)


def heat_terms(unit: Unit, shots: list[Shot]) -> tuple[Term, ...]:
    """The heat phase's sum, if it fired these."""
    if unit.sheet.vehicle:
        return ()
    heat = sum(combat.shot_heat(unit, shot) for shot in shots)
    return combat.heat_terms(replace(unit, weapon_heat=unit.weapon_heat + heat))


def suggested(state: State, unit: Unit, target: Target) -> Fire:
    """The most damage that leaves it cool. Failing that, no hotter than it is."""
    idle = total(heat_terms(unit, []))
    for limit in (SAFE_HEAT, unit.heat):
        best = salvo_at(state, unit, target, None if unit.sheet.vehicle else max(0, limit - idle))
        if best and best.volley.shots:
            return replace(best.order(unit), tapped=target)
    return Fire(unit.id, tapped=target)


def twist_for(state: State, unit: Unit, order: Fire) -> int:
    """The order's own twist if its weapons all bear, or else one with which they do."""
    for twist in (order.twist, *sighting.twists(unit)):
        try:
            attacks.shots_of(state, unit, replace(order, twist=twist))
        except IllegalOrder:
            continue
        return twist
    return order.twist


def exhibit(
    state: State, unit: Unit, target: Target, twist: int, fired: list[Shot]
) -> SalvoExhibit:
    seen = sighting.look(state, unit, target)
    later = attacks.secondary(unit, seen, twist) if fired and fired[0].target != target else 0
    possible = reversed(sighting.in_range(state, unit, target, seen, later))
    shots = {shot.mount: shot for shot in (*possible, *fired)}
    rows = []
    for mount in range(len(unit.sheet.mounts)):
        shot, name = shots.get(mount), weapon_name(unit, mount)
        firing = shot in fired
        why = "" if firing else attacks.why_not_fired(state, unit, mount, seen, shot, twist)
        if why or shot is None:
            rows.append(Row(name, fired=False, why_not=why))
            continue
        notes = ["double fire"] * shot.double + ["cluster shot"] * shot.cluster
        notes += [f"at {target_name(state, shot.target)}"] * (shot.target != target)
        rows.append(
            Row(
                name,
                firing,
                gator=tuple(map(total, combat.gator(shot.terms).values())),
                number=shot.number,
                chance=odds(shot.number),
                heat=combat.shot_heat(unit, shot),
                working=spell_out(shot.terms),
                note=", ".join(notes),
            )
        )
    others = (term for shot in shots.values() for term in combat.gator(shot.terms)["Other"])
    named = dict.fromkeys(f"{term.reason} {term.amount:+}" for term in others)
    return SalvoExhibit(tuple(rows), ", ".join(named))
