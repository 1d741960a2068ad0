"""An attack's chances, damage and heat."""

from rules.battletech.battle import attacks, combat, orders, ramming, salvo, sighting
from rules.battletech.battle.forecasts.moves import costs, risks
from rules.battletech.battle.lookup import cell_of, find_target, target_name
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State, clone
from rules.battletech.battle.unit import Swing, Unit
from rules.battletech.battle.wording import heat_effects, odds
from rules.battletech.ground import crossed
from rules.battletech.tables import EASIEST
from rules.dice import TypedDice
from rules.engine.play import Forecast
from rules.words import counted, listed
from rules.working import spell_out, total


def fire(state: State, unit: Unit, order: orders.Fire) -> Forecast:
    shots, trial = attacks.shots_of(state, unit, order), clone(state)
    combat.declare_fire(Referee(trial, TypedDice()), trial.unit[unit.id], shots)  # May refuse.
    whom = listed(dict.fromkeys(target_name(state, shot.target) for shot in shots))
    title = f"Fire {counted(len(shots), 'weapon')} at {whom}" if shots else "Hold fire"
    if order.twist:
        title += f", twisting {'left' if order.twist < 0 else 'right'}"
    if (target := order.subject) is None:
        return Forecast(title)
    victim, seen = find_target(state, unit, target), sighting.look(state, unit, target)
    terms, mean = salvo.heat_terms(unit, shots), sum(salvo.worth(state, unit, s) for s in shots)
    heat, side = max(0, total(terms)), sighting.situation(state, target, seen).side
    lie = f"Range {seen.range}, on its {side}." if victim else f"Range {seen.range}."
    text = [attacks.why_blind(state, unit, seen) or lie]
    text += [f"About {float(mean):.0f} damage."] * bool(shots)
    text += [f"Heat ends on {heat}."] * bool(terms)
    sums = salvo.exhibit(state, unit, target, order.twist, shots)
    line = (unit.cell, *crossed(state.ground, seen), cell_of(state, target))
    return Forecast(
        title,
        " ".join(text),
        f"Heat: {spell_out(terms)}." if terms else "",
        heat_effects(heat),
        exhibit=sums if shots or not seen.blocked else None,
        sight=tuple(state.ground.squares[cell] for cell in line),
    )


def strike(state: State, unit: Unit, order: orders.Strike) -> Forecast:
    swings = attacks.swings_of(state, unit, order)
    risky = order.manner is orders.Manner.KICK and swings[0].number > EASIEST
    return Forecast(
        f"{order.manner.title()} {target_name(state, order.target)}",
        " ".join(map(_chance, swings)),
        " ".join(dict.fromkeys(map(_working, swings))),
        "A miss risks a fall." * risky,
    )


def ram(state: State, unit: Unit, order: orders.Charge | orders.DeathFromAbove) -> Forecast:
    if isinstance(order, orders.Charge):
        victim, move = ramming.run_up(state, unit, order)
        swing, risk = ramming.charging(state, unit, victim, move), risks(state, unit, move)
        title = f"Charge {victim.name}"
    else:
        victim, move, wait = ramming.leap(state, unit, order)
        swing, risk = ramming.leaping(state, unit, victim, wait), "A miss is a fall on its back."
        title = f"Jump onto {victim.name}"
    price = f"A hit costs it {combat.recoil(unit, victim, swing)}, and both roll to stay up."
    warning = f"It cannot fire this turn. {risk}".strip()
    return Forecast(title, f"{_chance(swing)} {price}", f"{_working(swing)} {costs(move)}", warning)


def _chance(swing: Swing) -> str:
    who = swing.limb.label.capitalize() if swing.limb else "It"
    needs = f"needs {swing.number}+ ({odds(swing.number)})" if swing.number else "cannot miss"
    return f"{who} {needs}, for {swing.damage} damage."


def _working(swing: Swing) -> str:
    return f"{spell_out(swing.terms)}. Damage is {swing.working}."
