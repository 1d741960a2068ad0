"""R38, R40-R44: what happens at the table, entered by the GM."""

from rules.engine.play import IllegalOrder, Order, Result
from rules.tome.battle import orders
from rules.tome.battle.combat import HERO_SCALE
from rules.tome.battle.events import characters as facts
from rules.tome.battle.events.course import Ended, Withdrew
from rules.tome.battle.events.units import Fled, Harm
from rules.tome.battle.lookup import find_army, find_cell, find_hero, find_unit_on_board, refuse
from rules.tome.battle.referee import Referee, side_name
from rules.tome.battle.state import ACTIVE, Army, Character, Phase, State, Status, Unit
from rules.working import Term

MOST_SPELL_DAMAGE = 9999
MOST_SPELL_LEVEL = 20  # Epic and heightened spells go past 9.
LONGEST_SPELL_NAME = 80


def rule(referee: Referee, order: Order) -> None:
    match order:
        case orders.AttachHero():
            _attach(referee, order)
        case orders.DetachHero():
            _detach(referee, order)
        case orders.MoveHero():
            hero = find_hero(referee.state, order.hero)
            _move_hero(referee, hero, find_cell(referee.state, order.square))
        case orders.EndBattle():
            _end_battle(referee, order)
        case _ if referee.state.phase is Phase.DEPLOYMENT:
            raise IllegalOrder("The battle has not begun.")
        case orders.CastSpell():
            _cast(referee, order)
        case orders.AttackLeader():
            _attack_leader(referee, order)
        case orders.KillCommander():
            _kill_commander(referee, order)
        case orders.Withdraw():
            _withdraw(referee, order)
        case _:
            raise IllegalOrder("That order cannot be given now.")


def why_not_attached(state: State, hero: Character, unit: Unit) -> str:
    """T34, R41."""
    if unit.side != hero.side or unit.status is not ACTIVE:
        return "A hero can only lead a friendly unit that is under control."
    if leader := state.hero_with(unit):
        return f"{leader.name} already leads {unit.name}."
    if hero.rating < 1:
        return f"{hero.name} needs a Commander Rating of at least 1 to lead a unit."
    if hero.level < unit.stats.leader_cr:
        return f"{hero.name} must be level {unit.stats.leader_cr} to lead {unit.name}."
    return ""


def _attach(referee: Referee, order: orders.AttachHero) -> None:
    state = referee.state
    hero, unit = find_hero(state, order.hero), find_unit_on_board(state, order.unit)
    refuse(why_not_attached(state, hero, unit))
    referee.record(facts.HeroAttached(hero.id, unit.id))


def _detach(referee: Referee, order: orders.DetachHero) -> None:
    hero = find_hero(referee.state, order.hero)
    if hero.unit is None:
        raise IllegalOrder(f"{hero.name} is not attached to a unit.")
    referee.release_hero(referee.state.unit[hero.unit])


def _move_hero(referee: Referee, hero: Character, cell: int) -> None:
    if hero.unit is not None:
        referee.release_hero(referee.state.unit[hero.unit])
    referee.record(facts.HeroMoved(hero.id, referee.state.board.square(cell)))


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


def _cast(referee: Referee, order: orders.CastSpell) -> None:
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
    units = [state.unit[unit] for unit in sorted(set(order.units))]
    for unit in units:
        referee.hurt(unit, Harm.SPELL, terms)
    for hero in state.heroes():
        if state.cell_of(hero) in cells:
            referee.record(facts.HeroCaught(hero.id, order.damage))
    referee.settle(units)


def _attack_leader(referee: Referee, order: orders.AttackLeader) -> None:
    state = referee.state
    hero, unit = find_hero(state, order.hero), find_unit_on_board(state, order.unit)
    if unit.side == hero.side:
        raise IllegalOrder("A hero can only attack the Leader of an enemy unit.")
    if state.cell_of(hero) != unit.cell:
        if not order.steps_in:
            raise IllegalOrder(f"{hero.name} must be in the unit's square to attack its Leader.")
        _move_hero(referee, hero, unit.cell)
    shield = hero.unit if hero.unit is not None and state.unit[hero.unit].rushed_in else None
    spared = shield is not None or unit.id in hero.leaders_faced
    damage = 0 if spared else HERO_SCALE * unit.stats.damage
    referee.record(
        facts.LeaderAttacked(
            hero=hero.id,
            unit=unit.id,
            unit_damage=unit.stats.damage,
            damage=damage,
            shield=shield,
        )
    )
    if order.neutralised:
        referee.hurt(unit, Harm.LEADER, (Term(unit.hp, "HP left"),))
        referee.settle([unit])


def successors(state: State, army: Army) -> list[Character]:
    """T15: the best rated of the army's other characters. There are several in a tie."""
    others = [
        c for c in state.characters if c.army == army.id and c.alive and c.id != army.commander
    ]
    best = max((character.rating for character in others), default=0)
    return [character for character in others if character.rating == best]


def _kill_commander(referee: Referee, order: orders.KillCommander) -> None:
    army = find_army(referee.state, order.army)
    if army.commander is None or army.withdrawn:
        raise IllegalOrder(f"No commander of {army.name} is on the field.")
    heirs = successors(referee.state, army)
    if order.successor is not None:
        heirs = [heir for heir in heirs if heir.id == order.successor]
        if not heirs:
            raise IllegalOrder("The successor must be the army's next highest rated character.")
    if len(heirs) > 1:
        raise IllegalOrder("Several characters are tied to take over. Choose one of them.")
    loss = Term(-army.rating, "Commander Rating")
    successor, rating = (heirs[0].id, heirs[0].rating) if heirs else (None, 0)
    referee.record(
        facts.CommanderDied(
            army=army.id, commander=army.commander, successor=successor, rating=rating
        )
    )
    referee.shake(army, [loss])
    referee.test_victory()


def _withdraw(referee: Referee, order: orders.Withdraw) -> None:
    state = referee.state
    army = find_army(state, order.army)
    units = state.controlled(army.id)
    if not units:
        raise IllegalOrder(f"There is no unit of {army.name} left to withdraw.")
    for unit in units:
        if (hero := state.hero_with(unit)) and hero.army != army.id:
            referee.release_hero(unit)
    referee.record(Withdrew(army.id, tuple(unit.id for unit in units)))
    for unit in state.units:
        if unit.army == army.id and unit.status is Status.UNCONTROLLED:
            referee.record(Fled(unit.id, state.board.square(unit.cell)))
    referee.test_victory()


def _end_battle(referee: Referee, order: orders.EndBattle) -> None:
    if order.winner is None:
        reason = "The GM ended the battle as a draw."
    elif name := side_name(referee.state, order.winner):
        reason = f"The GM gave the victory to {name}."
    else:
        raise IllegalOrder("There is no such side in this battle.")
    referee.record(Ended(Result(order.winner, reason)))
