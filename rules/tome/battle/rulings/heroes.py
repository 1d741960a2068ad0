"""R40-R42: what heroes do at the table."""

from rules.engine.play import IllegalOrder, refuse
from rules.tome.battle import orders
from rules.tome.battle.combat import HERO_SCALE
from rules.tome.battle.events import characters as facts
from rules.tome.battle.events.units import Harm
from rules.tome.battle.lookup import find_hero, find_unit_on_board
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import ACTIVE, Character, State, Unit
from rules.working import Term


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


def attach(referee: Referee, order: orders.AttachHero) -> None:
    state = referee.state
    hero, unit = find_hero(state, order.hero), find_unit_on_board(state, order.unit)
    refuse(why_not_attached(state, hero, unit))
    referee.record(facts.HeroAttached(hero.id, unit.id))


def detach(referee: Referee, order: orders.DetachHero) -> None:
    hero = find_hero(referee.state, order.hero)
    if hero.unit is None:
        raise IllegalOrder(f"{hero.name} is not attached to a unit.")
    referee.release_hero(referee.state.unit[hero.unit])


def move_hero(referee: Referee, hero: Character, cell: int) -> None:
    if hero.unit is not None:
        referee.release_hero(referee.state.unit[hero.unit])
    referee.record(facts.HeroMoved(hero.id, referee.state.board.square(cell)))


def attack_leader(referee: Referee, order: orders.AttackLeader) -> None:
    state = referee.state
    hero, unit = find_hero(state, order.hero), find_unit_on_board(state, order.unit)
    if unit.side == hero.side:
        raise IllegalOrder("A hero can only attack the Leader of an enemy unit.")
    if state.cell_of(hero) != unit.cell:
        if not order.steps_in:
            raise IllegalOrder(f"{hero.name} must be in the unit's square to attack its Leader.")
        move_hero(referee, hero, unit.cell)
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
