"""T41, T42, R44: spells."""

from rules.engine.play import IllegalOrder
from rules.tome.battle import orders
from rules.tome.battle.combat import HERO_SCALE
from rules.tome.battle.events import characters as facts
from rules.tome.battle.events.units import Harm
from rules.tome.battle.lookup import find_unit_on_board
from rules.tome.battle.referee import Referee
from rules.working import Term

MOST_SPELL_DAMAGE = 9999
MOST_SPELL_LEVEL = 20  # Epic and heightened spells go past 9.
LONGEST_SPELL_NAME = 80


def _spell_terms(order: orders.CastSpell) -> tuple[Term, ...]:
    """T41, T42: what a spell takes from each unit, or `IllegalOrder`."""
    if not 0 <= order.coverage <= 100:
        raise IllegalOrder("A spell covers from 0% to 100% of a square.")
    if len(order.name) > LONGEST_SPELL_NAME or not order.name.isprintable():
        raise IllegalOrder(f"A spell's name is one line of at most {LONGEST_SPELL_NAME} letters.")
    if order.damage is not None and order.level is None:
        if not 0 <= order.damage <= MOST_SPELL_DAMAGE:
            raise IllegalOrder(f"A spell deals from 0 to {MOST_SPELL_DAMAGE:,} damage.")
        return (Term(order.damage // HERO_SCALE, f"({order.damage} damage ÷ {HERO_SCALE})"),)
    if order.level is not None and order.damage is None:
        if not 0 <= order.level <= MOST_SPELL_LEVEL:
            raise IllegalOrder(f"A spell's level is from 0 to {MOST_SPELL_LEVEL}.")
        return (Term(order.level, "for the spell's level"),)
    raise IllegalOrder("Give the spell's damage or, if it deals none, its level. Do not give both.")


def cast(referee: Referee, order: orders.CastSpell) -> None:
    state, terms = referee.state, _spell_terms(order)
    cells = {find_unit_on_board(state, unit).cell for unit in order.units}
    if not cells:
        raise IllegalOrder("Choose at least one unit for the spell to cover.")
    effective = order.coverage > 50
    referee.record(
        facts.SpellCast(
            name=order.name,
            coverage=order.coverage,
            damage=order.damage,
            level=order.level,
            effective=effective,
        )
    )
    if not effective:
        return
    if order.damage is None:  # T42 goes by a unit's members, and T41 by its square.
        units = [unit for unit in state.units if unit.id in order.units]
    else:
        units = [unit for unit in state.units if unit.cell in cells]
    for unit in units:
        referee.hurt(unit, Harm.SPELL, terms)
    for hero in state.heroes():
        if state.cell_of(hero) in cells:
            referee.record(facts.HeroCaught(hero.id, order.damage))
    referee.settle(units)
