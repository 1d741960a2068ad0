"""What a ruling in the middle of a turn leaves to be tidied."""

from collections.abc import Collection

from rules.battletech.battle import attacks, combat, movement, scenarios
from rules.battletech.battle.events.course import Ended
from rules.battletech.battle.events.deeds import RamEnded, StoodStill
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings.facts import AttacksDropped, SatOut
from rules.battletech.battle.sequence import DECLARING
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import Shot, Swing, Unit


def call_off(referee: Referee, units: Collection[int], *, shots: bool) -> None:
    """End the rams and blows by or against these units, and perhaps the shots too."""
    state = referee.state
    for ram in state.rams:
        if ram.unit in units or ram.target in units:
            referee.record(RamEnded(ram, "the GM's ruling parted them"))
    for unit in state.units:
        declared: tuple[Shot | Swing, ...] = (*unit.swings, *(unit.shots if shots else ()))
        if declared and unit.id in units:
            referee.record(AttacksDropped(unit.id))
            continue
        for target in dict.fromkeys(attack.target.unit for attack in declared):
            if target in units:
                referee.record(AttacksDropped(unit.id, target))


def end_if_deserted(referee: Referee) -> None:
    """With a side gone and no attack left to resolve, nobody need play out the turn."""
    state = referee.state
    if all(map(state.fighting, state.sides)) or attacks.next_to_resolve(state) or state.rams:
        return
    if result := scenarios.verdict(state, turn_over=False):
        referee.record(Ended(result))


def excuse_the_idle(referee: Referee) -> None:
    """The battle must never wait for a unit that can do nothing."""
    state = referee.state
    if state.phase not in DECLARING:
        return
    for unit in state.units:
        rising = state.go is not None and state.go.unit == unit.id
        waiting = unit.status is ACTIVE and not unit.acted
        if rising and (not waiting or unit.prone or not _has_a_go(state, unit)):
            referee.record(SatOut(unit.id))
        elif waiting and not _has_a_go(state, unit):
            if state.phase is Phase.MOVEMENT:
                referee.record(StoodStill(unit.id, helpless=True))
            referee.record(SatOut(unit.id))


def _has_a_go(state: State, unit: Unit) -> bool:
    if state.phase is Phase.MOVEMENT:
        return movement.can_move(unit)
    if state.board is None:
        return combat.can_act(unit)
    return (attacks.may_fire if state.phase is Phase.WEAPONS else attacks.may_strike)(state, unit)
