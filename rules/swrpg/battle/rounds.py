"""Section 4.3: from the end of deployment to whose turn it is."""

from rules.dice import Dice
from rules.swrpg.battle.bonuses import grants
from rules.swrpg.battle.events.course import (
    Began,
    FellTo,
    InitiativeRolled,
    InitiativeWon,
    RoundBegan,
    TurnEnded,
)
from rules.swrpg.battle.events.deeds import TalentUsed
from rules.swrpg.battle.movement import free_moves
from rules.swrpg.battle.pools import Dealt, quality_pool
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import ACTIVE, Phase, Side, State
from rules.swrpg.battle.victory import end_round
from rules.swrpg.dice import symbols_of, throw
from rules.swrpg.effects import Duration


def begin(referee: Referee) -> None:
    """A prepared side uses, for free, every talent that lasts while a unit stays put."""
    state = referee.state
    referee.record(Began())
    for unit in (u for side in state.sides if side.prepared for u in state.fighting(side.id)):
        for power in state.kits[unit.id].powers:
            lasts = any(bonus.effect.duration is Duration.UNTIL_MOVED for bonus in power.bonuses)
            if lasts and (given := grants(state, power)):
                referee.record(TalentUsed(unit.id, power.talent.name, given, None))


def next_to_roll(state: State) -> Side:
    return next(side for side in state.sides if side.initiative is None)


def initiative_pool(state: State, side: int) -> Dealt:
    every = [unit.stats for unit in state.fighting(side)]
    quality, leadership = max(s.quality for s in every), max(s.leadership for s in every)
    return quality_pool(quality, leadership, "Best Quality")


def roll_initiative(referee: Referee, dice: Dice) -> None:
    state = referee.state
    side = next_to_roll(state).id
    army = next(army for army in state.armies if army.side == side)
    pool, reasons = initiative_pool(state, side)
    thrown = throw(dice, pool, 0, f"army {army.id}", "initiative")
    symbols = symbols_of(pool, thrown)
    referee.record(
        InitiativeRolled(side, pool, reasons, thrown, symbols.net_successes, symbols.net_advantage)
    )
    first, second = state.sides
    if first.initiative and second.initiative:
        winner = first if first.initiative >= second.initiative else second
        losing, winning = sorted((first.initiative, second.initiative))
        referee.record(InitiativeWon(winner.id, winning, losing))
        _begin_round(referee)


def carry_on(referee: Referee) -> None:
    """After any order or ruling: end a turn that has nothing left, and find who is next."""
    state = referee.state
    if state.phase is not Phase.TURNS or state.roll:
        return
    if go := state.go:
        unit = state.unit[go.unit]
        if unit.status is not ACTIVE or not (go.deeds or free_moves(state, unit, go)):
            end_turn(referee, unit.id)
    elif not state.waiting(state.acting):
        _hand_over(referee)


def end_turn(referee: Referee, unit: int, *, passed: bool = False) -> None:
    referee.record(TurnEnded(unit, passed))
    _hand_over(referee)


def _hand_over(referee: Referee) -> None:
    state = referee.state
    if state.waiting(other := state.other_side(state.acting)):
        referee.record(FellTo(other))
    elif not state.waiting(state.acting):
        end_round(referee)
        if not state.result:
            _begin_round(referee)


def _begin_round(referee: Referee) -> None:
    state = referee.state
    referee.record(RoundBegan(state.round + 1))
    referee.record(FellTo(state.sides[0].id if state.first is None else state.first))
