"""Section 4.4: what a unit may do in its turn, and doing it."""

from rules.dice import Dice
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, refuse
from rules.swrpg.battle import attack, movement, rounds
from rules.swrpg.battle.bonuses import grants
from rules.swrpg.battle.deployment import back_row
from rules.swrpg.battle.events.course import TurnBegan
from rules.swrpg.battle.events.deeds import AttackRolled, Rallied, TalentUsed
from rules.swrpg.battle.events.harm import Left
from rules.swrpg.battle.kit import Power
from rules.swrpg.battle.orders import Attack, Move, Pass, Rally, UnitOrder, Use, Withdraw
from rules.swrpg.battle.pools import quality_pool
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import ACTIVE, Go, Phase, State, Status, Unit, clone
from rules.swrpg.dice import symbols_of, throw
from rules.swrpg.effects import Activation


def why_idle(state: State, unit: Unit) -> str:
    if unit.status is not ACTIVE:
        return f"{unit.name} left the battle earlier."
    if state.phase is not Phase.TURNS:
        return "The battle is over." if state.result else "The first round has not begun."
    if state.roll:
        return "The symbols of the last Attack must be spent first."
    if unit.acted:
        return f"{unit.name} has had its turn in this round."
    if unit.side != state.acting:
        return "It is the other side's turn."
    if state.go and state.go.unit != unit.id:
        return f"{state.unit[state.go.unit].name} must end its turn first."
    return ""


def in_turn(state: State, unit: int) -> tuple[State, Unit, Go]:
    """For looking ahead: the battle once a unit's turn has begun, which ends some bonuses."""
    refuse(why_idle(state, find_unit(state, unit)))
    if state.go is None:
        state = clone(state)
        TurnBegan(unit).apply(state)
    return state, state.unit[unit], state.go or Go(unit)


def why_no_action(unit: Unit, go: Go) -> str:
    return "" if go.action and go.deeds else f"{unit.name} has no action left."


def why_no_rally(unit: Unit, go: Go) -> str:
    if unit.morale is None:
        return f"{unit.name} has no Morale."
    if unit.morale == unit.stats.morale:
        return f"{unit.name} has all its Morale."
    return why_no_action(unit, go)


def why_no_withdrawal(state: State, unit: Unit, go: Go) -> str:
    row = back_row(state, unit.side)
    if state.board and state.ground.grid.squares[unit.cell][1] != row:
        return f"{unit.name} can withdraw only from its own back row, row {row + 1}."
    return why_no_action(unit, go)


def find_power(state: State, unit: Unit, key: str) -> Power:
    for power in state.kits[unit.id].powers:
        if power.key == key:
            return power
    raise IllegalOrder(f"{unit.name} has no such talent.")


def why_no_use(state: State, unit: Unit, go: Go, power: Power) -> str:
    if power.key in go.used:
        return f"{unit.name} has used {power.talent.name} in this turn."
    if power.activation is Activation.ACTION and (why := why_no_action(unit, go)):
        return why
    if not go.deeds:
        return f"{unit.name} has no maneuver left."
    return "" if grants(state, power) else f"{power.talent.name} would add nothing now."


def take_turn(referee: Referee, order: UnitOrder, dice: Dice) -> None:
    """Play one part of a unit's turn. Its first order begins that turn."""
    state = referee.state
    unit, fresh = find_unit(state, order.unit), state.go is None
    refuse(why_idle(state, unit))
    if fresh:
        referee.record(TurnBegan(unit.id))
    go = state.go or Go(unit.id)
    match order:
        case Move():
            moved, carried = movement.move(state, unit, go, order)
            for fact in (moved, *carried):
                referee.record(fact)
        case Attack():
            refuse(why_no_action(unit, go))
            roll = attack.roll_attack(state, unit, order, dice)
            referee.record(AttackRolled(roll, _after_action(go, hit=roll.successes > 0)))
        case Use():
            referee.record(use(state, unit, go, order))
        case Rally():
            referee.record(rally(state, unit, go, dice))
        case Withdraw():
            refuse(why_no_withdrawal(state, unit, go))
            referee.record(Left(unit.id, Status.WITHDRAWN))
            referee.test_victory()
        case Pass():
            rounds.end_turn(referee, unit.id, passed=fresh)


def use(state: State, unit: Unit, go: Go, order: Use) -> TalentUsed:
    power = find_power(state, unit, order.power)
    refuse(why_no_use(state, unit, go, power))
    action = go.action and power.activation is not Activation.ACTION
    left = Go(unit.id, go.deeds - 1, action, (*go.used, power.key))
    return TalentUsed(unit.id, power.talent.name, grants(state, power), left)


def rally(state: State, unit: Unit, go: Go, dice: Dice) -> Rallied:
    refuse(why_no_rally(unit, go))
    pool, reasons = quality_pool(unit.stats.quality, unit.stats.leadership)
    thrown = throw(dice, pool, state.round, f"unit {unit.id}", "the Rally")
    advantage, before = max(0, symbols_of(pool, thrown).net_advantage), unit.morale or 0
    after = min(before + advantage * state.house_rules.rally_morale, unit.stats.morale or 0)
    return Rallied(unit.id, pool, reasons, thrown, advantage, before, after, _after_action(go))


def _after_action(go: Go, *, hit: bool = False) -> Go:
    return Go(go.unit, go.deeds - 1, False, go.used, hit)
