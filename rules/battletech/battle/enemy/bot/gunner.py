"""The bot's attacks: A5 under the heat that it can afford, and A6."""

from rules.battletech.battle import combat
from rules.battletech.battle.enemy.attacks import blows_of, salvos, strike
from rules.battletech.battle.enemy.bot.goals import holds_fire, priority
from rules.battletech.battle.enemy.bot.tempers import Temper
from rules.battletech.battle.enemy.swings import worth
from rules.battletech.battle.orders import Fire, Pass, Strike
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Unit
from rules.working import total


def choose_fire(state: State, unit: Unit, temper: Temper) -> Fire | Pass:
    if holds_fire(state, unit):
        return Pass(unit.id)
    cap = max(0, temper.heat - total(combat.heat_terms(unit)))
    best = max(
        (salvo for salvo in salvos(state, unit, cap) if salvo.volley.shots),
        key=lambda salvo: float(salvo.volley.value) * priority(state, salvo.target),
        default=None,
    )
    return best.order(unit) if best else Pass(unit.id)


def choose_strike(state: State, unit: Unit) -> Strike | Pass:
    if holds_fire(state, unit) or not (blows := blows_of(state, unit)):
        return Pass(unit.id)
    target = max(blows, key=lambda target: worth(blows[target]) * priority(state, target))
    return strike(unit, blows[target])
