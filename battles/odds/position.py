"""A battle at one step, as one seat may know it, and what its units would cost to replace."""

from collections.abc import Iterable
from dataclasses import dataclass

from battles.log import state_after
from battles.models import Battle
from battles.visibility import Seat
from rules.calendar import Span
from rules.engine.codec import encode
from rules.engine.play import Result
from rules.engine.scene import Scene
from rules.engine.simulation import Wait
from rules.engine.workers import Job
from rules.registry import SYSTEMS
from rules.replacement import Replacement

# Never the battle's own seed, or odds would foretell its dice. One seed for every position
# gives the same odds on every visit.
SEED = "odds"
DAYS_A_MONTH = 30


@dataclass(frozen=True)
class Position:
    scene: Scene
    result: Result | None
    replacements: dict[int, Replacement]  # By unit, and only for the seat's own armies.
    job: Job
    units_break: bool  # Whether one can be lost without being destroyed.


def position_at(battle: Battle, seat: Seat, step: int) -> Position:
    whole = battle.state() if step == battle.length else state_after(battle, step)
    state = seat.view(battle, whole)
    scene, pending = battle.rules.scene(state), battle.rules.pending(state)
    army_of = {token.unit: token.army for token in scene.tokens if token.army in seat.owns}
    replacements = _replacements(battle, army_of)
    waits = {unit: _wait(army_of[unit], each) for unit, each in replacements.items()}
    system = SYSTEMS.get(battle.system_key)
    return Position(
        scene=scene,
        result=pending if isinstance(pending, Result) else None,
        replacements=replacements,
        job=Job(battle.system_key, encode(state), SEED, waits),
        units_break=system is not None and system.customs.breaks,
    )


def _replacements(battle: Battle, units: Iterable[int]) -> dict[int, Replacement]:
    if not battle.has_campaigns_rules:
        return {}  # Its prices are in another game's money.
    campaign = battle.campaign
    return {
        each.number: Replacement.of(each.sheet, campaign.system, campaign.house_rules)
        for each in battle.combatants.filter(number__in=units)
    }


def _wait(army: int, replacement: Replacement) -> Wait:
    broken, destroyed = replacement.reforming.training, replacement.sheet.training
    return Wait(army, _days(broken), _days(destroyed), replacement.mending)


def _days(span: Span) -> int:
    return span.months * DAYS_A_MONTH + span.days
