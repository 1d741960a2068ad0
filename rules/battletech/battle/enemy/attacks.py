"""A5 and A6 on the board: what a unit fires, and what it hits with."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.battletech.battle import sighting
from rules.battletech.battle.enemy.events import Reasoned
from rules.battletech.battle.enemy.rolls import roll_fire
from rules.battletech.battle.enemy.swings import best_swings, worth
from rules.battletech.battle.enemy.targets import candidates, is_cache
from rules.battletech.battle.enemy.volley import Volley, best_volley, rate
from rules.battletech.battle.lookup import target_name
from rules.battletech.battle.orders import Aim, Fire, Manner, Pass, Strike
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios import is_withdrawing
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Mode, Swing, Target, Unit


class Salvo(Struct, frozen=True):
    """The best volley at one target, and the twist that it needs."""

    target: Target
    twist: int
    volley: Volley
    coolest: int  # The least heat of any weapon that bears.

    def order(self, unit: Unit) -> Fire:
        shots = self.volley.shots
        aims = tuple(Aim(shot.mount, shot.target, shot.double, shot.cluster) for shot in shots)
        return Fire(unit.id, aims, self.twist)


def fire_by_tables(referee: Referee, unit: Unit) -> Fire | Pass:
    """B15, read by A5."""
    state = referee.state
    if is_lifting(state, unit) and is_cache(state, unit.target):
        return _holds(referee, unit, "to pick up the data cache")
    cap, targets = roll_fire(referee, unit).cap, victims(state, unit)
    salvo = salvo_at(state, unit, unit.target, cap) if unit.target in targets else None
    if salvo is None:
        salvo = min(salvos(state, unit, cap), key=lambda each: each.volley.rank, default=None)
        if salvo is None:
            return _holds(referee, unit, "as it has no shot at anything")
        turned = f"had no shot at its target, so turned to {target_name(state, salvo.target)}"
        referee.record(Reasoned(unit.id, turned))
    if not salvo.volley.shots:
        why = f"as its coolest weapon that bears makes {salvo.coolest} heat, and the cap is {cap}"
        return _holds(referee, unit, why)
    return salvo.order(unit)


def strike_by_tables(referee: Referee, unit: Unit) -> Strike | Pass:
    """A6. No die is rolled."""
    state = referee.state
    lifting = is_lifting(state, unit) and is_cache(state, unit.target)
    if lifting or state.ram_by(unit.id) or is_withdrawing(state, unit):
        return Pass(unit.id)
    blows = blows_of(state, unit)
    if unit.target in blows:
        return strike(unit, blows[unit.target])
    return strike(unit, max(blows.values(), key=worth)) if blows else Pass(unit.id)


def is_lifting(state: State, unit: Unit) -> bool:
    """It will have the cache at the end of this turn, if it makes no attack (E28)."""
    return unit.id in state.mission.beside and unit.movement.mode is Mode.STAND


def victims(state: State, unit: Unit) -> list[Target]:
    return [target for target in candidates(state, unit) if not is_cache(state, target)]


def salvos(state: State, unit: Unit, cap: int | None) -> Iterator[Salvo]:
    for target in victims(state, unit):
        if salvo := salvo_at(state, unit, target, cap):
            yield salvo


def salvo_at(state: State, unit: Unit, target: Target, cap: int | None) -> Salvo | None:
    """None if no weapon could hit it, whatever the cap."""
    seen = sighting.look(state, unit, target)
    possible = sighting.in_range(state, unit, target, seen)
    found, tried = [], set()
    for twist in sighting.twists(unit) if possible else ():
        shots = sighting.bearing_shots(unit, possible, seen.bearing, twist)
        mounts = tuple(shot.mount for shot in shots)
        if mounts not in tried and (choices := rate(state, unit, shots)):
            coolest = min(choice.heat for choice in choices)
            found.append(Salvo(target, twist, best_volley(choices, cap), coolest))
        tried.add(mounts)
    return min(found, key=_rank, default=None)


def _rank(salvo: Salvo) -> tuple[object, ...]:
    return salvo.volley.rank, abs(salvo.twist), [shot.mount for shot in salvo.volley.shots]


def blows_of(state: State, unit: Unit) -> dict[Target, Sequence[Swing]]:
    """Its best physical attack on each target that it can reach."""
    best = {
        target: best_swings(sighting.swings_at(state, unit, target))
        for target in victims(state, unit)
    }
    return {target: swings for target, swings in best.items() if swings}


def strike(unit: Unit, swings: Sequence[Swing]) -> Strike:
    limbs = tuple(swing.limb for swing in swings if swing.limb)
    return Strike(unit.id, swings[0].target, Manner(swings[0].manner), limbs)


def _holds(referee: Referee, unit: Unit, why: str) -> Pass:
    referee.record(Reasoned(unit.id, f"would not fire, {why}"))
    return Pass(unit.id)
