"""A battle at one step, as one seat may know it, and what its units would cost to replace."""

from dataclasses import dataclass

from battles.log import state_after
from battles.models import Battle
from battles.visibility import Seat
from campaign.models import Campaign
from rules.calendar import Span
from rules.engine.codec import encode
from rules.engine.play import Result
from rules.engine.scene import Scene
from rules.engine.simulation import Wait
from rules.engine.workers import Job
from rules.sheets import Mending, Reforming, Sheet

# Never the battle's own seed, or odds would foretell its dice. One seed for every position
# gives the same odds on every visit.
SEED = "odds"
DAYS_A_MONTH = 30


@dataclass(frozen=True)
class Replacement:
    sheet: Sheet  # What a destroyed unit takes.
    reforming: Reforming  # What a broken one takes.
    mending: Mending | None  # What the wounds of any other take.
    wound_price: int


@dataclass(frozen=True)
class Position:
    scene: Scene
    result: Result | None
    replacements: dict[int, Replacement]  # By unit, and only for the seat's own armies.
    job: Job


def position_at(battle: Battle, seat: Seat, step: int) -> Position:
    whole = battle.state() if step == battle.length else state_after(battle, step)
    state = seat.view(battle, whole)
    scene, pending = battle.rules.scene(state), battle.rules.pending(state)
    army_of = {token.unit: token.army for token in scene.tokens if token.army in seat.owns}
    replacements = {
        each.number: _replacement(each.sheet, battle.campaign)
        for each in battle.combatants.filter(number__in=army_of)
    }
    waits = {unit: _wait(army_of[unit], each) for unit, each in replacements.items()}
    return Position(
        scene=scene,
        result=pending if isinstance(pending, Result) else None,
        replacements=replacements,
        job=Job(battle.system_key, encode(state), SEED, waits),
    )


def _replacement(sheet: Sheet, campaign: Campaign) -> Replacement:
    rules, house_rules = campaign.system.units, campaign.house_rules
    mending, repairs = rules.mending(sheet, house_rules), campaign.system.repairs
    price = mending.price if mending else repairs.wound_price(sheet, house_rules) if repairs else 0
    return Replacement(sheet, rules.reforming(sheet, house_rules), mending, price)


def _wait(army: int, replacement: Replacement) -> Wait:
    broken, destroyed = replacement.reforming.training, replacement.sheet.training
    return Wait(army, _days(broken), _days(destroyed), replacement.mending)


def _days(span: Span) -> int:
    return span.months * DAYS_A_MONTH + span.days
