"""Which unit the bot attends to next."""

from random import Random

from rules.engine.play import IllegalOrder, Order, Temperament, refuse
from rules.swrpg.battle.attack import attacks
from rules.swrpg.battle.bot.captain import Captain
from rules.swrpg.battle.bot.duels import harm
from rules.swrpg.battle.bot.fighters import frailty
from rules.swrpg.battle.bot.symbols import spend
from rules.swrpg.battle.bot.tempers import TEMPERS
from rules.swrpg.battle.lookup import find_active
from rules.swrpg.battle.mass_combat import next_up
from rules.swrpg.battle.movement import passengers
from rules.swrpg.battle.orders import Attack, Begin, RollInitiative
from rules.swrpg.battle.state import Go, Phase, State, Unit
from rules.swrpg.battle.turns import in_turn, why_idle
from rules.swrpg.effects import Duration

_ROUTINE: dict[Phase, Order] = {Phase.DEPLOYMENT: Begin(), Phase.INITIATIVE: RollInitiative()}


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    if state.result:
        raise IllegalOrder("The battle is over.")
    if state.roll and unit in (None, state.roll.attacker):
        return spend(state, state.roll)
    if state.board is None and not state.roll:
        return _check(state, rng, unit)
    if unit is not None:
        refuse(why_idle(state, chosen := find_active(state, unit)))
    elif state.phase in _ROUTINE:
        return _ROUTINE[state.phase]
    else:
        chosen = state.unit[state.go.unit] if state.go else _foremost(state, rng)
    go = state.go or Go(chosen.id)
    if not state.go and _has_lapsing_bonuses(state, chosen):
        state, chosen, go = in_turn(state, chosen.id)
    return Captain(state, chosen, go, TEMPERS[temperament], rng).decide()


def _has_lapsing_bonuses(state: State, owner: Unit) -> bool:
    return bool(state.kits[owner.id].powers) and any(
        bonus.owner == owner.id and bonus.effect.duration is Duration.UNTIL_NEXT_TURN
        for unit in state.units
        for bonus in unit.bonuses
    )


def _foremost(state: State, rng: Random) -> Unit:
    """A carrier goes before its passengers can walk off. Then the nearest to the enemy goes."""
    waiting = state.waiting(state.acting)
    if len(waiting) == 1:
        return waiting[0]
    cells = [enemy.cell for enemy in state.opponents(waiting[0].side)]

    def place(unit: Unit) -> float:
        if unit.stats.talents and passengers(state, unit):
            return 0
        return min(map(state.ground.grid.distances(unit.cell).__getitem__, cells)) + rng.random()

    return min(waiting, key=place)


def _check(state: State, rng: Random, unit: int | None) -> Attack:
    """A Mass Combat check has no turns, so any unit may attack. It picks its best target."""
    attacker = rng.choice(next_up(state)) if unit is None else find_active(state, unit)
    best = max(attacks(state, attacker), key=lambda v: harm(state, attacker, v) * frailty(v.other))
    return Attack(attacker.id, best.other.id, best.tag)
