"""One unit's go (section 4, steps 5.4-5.7). All of it is checked before any of it is played."""

from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, refuse
from rules.tome.battle import combat
from rules.tome.battle.events.characters import HeroShot
from rules.tome.battle.events.course import Committed
from rules.tome.battle.events.units import Acted, Harm, Locked, TookStance
from rules.tome.battle.lookup import find_cell, find_hero, find_unit_on_board
from rules.tome.battle.movement import checked_route
from rules.tome.battle.occupancy import is_locked
from rules.tome.battle.orders import CHARGES, FREE, MOVES, STANCES, Act, Deed
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import ACTIVE, Character, Phase, Stance, State, Status, Unit
from rules.tome.battle.travel import travel
from rules.working import Term, total

_BEFORE_BATTLE = frozenset({Deed.MOVE, *STANCES})
_ROLL, _ATTACK, _SHOOT = Phase.ROLL, Deed.ATTACK, Deed.SHOOT  # An enum's attributes are slow.
_NO_ORDERS = {
    Phase.DEPLOYMENT: "The battle has not begun.",
    Phase.STALEMATE: "The GM must first rule on the stalemate.",
    Phase.OVER: "The battle is over.",
}
_OUT_OF_HAND = {
    Status.UNCONTROLLED: "This unit is Uncontrolled, and takes no orders.",
    Status.FLED: "This unit has fled the field.",
    Status.WITHDRAWN: "This unit has withdrawn.",
    Status.BROKEN: "This unit is Broken.",
    Status.DESTROYED: "This unit is Destroyed.",
}


def why_idle(state: State, unit: Unit) -> str:
    """Why the unit can do nothing at all now."""
    if unit.status is not ACTIVE:
        return _OUT_OF_HAND[unit.status]
    if state.acting is None:
        return _NO_ORDERS[state.phase]
    if unit.army != state.acting:
        return f"It is the turn of {state.army[state.acting].name}."
    if state.phase is _ROLL:
        return "Its army must first roll for commands."
    return "This unit has had its go." if unit.acted else ""


def command_cost(state: State, unit: Unit, tactic: Deed) -> int:
    """R24, R32, R41. The approach, which is turn 0, spends none."""
    return 0 if tactic in FREE or not state.turn or state.hero_with(unit) else 1


def why_barred(state: State, unit: Unit, tactic: Deed) -> str:
    """Why a unit that can act cannot use this tactic, wherever it is aimed."""
    if not state.turn and tactic not in _BEFORE_BATTLE:
        return "In the approach a unit can only Move, Set or Fortify."
    if tactic in FREE:
        return ""
    if is_locked(state, unit):
        return "This unit is locked in melee until the enemy in its square is gone."
    if command_cost(state, unit, tactic) > state.commands:
        return "No commands are left this turn."
    if tactic not in STANCES:
        return ""
    if tactic is not combat.stance_at(state, unit.cell):
        if tactic is Deed.SET:
            return "There is cover here, so Fortify instead. It counts as Set."
        return "There is no cover here to Fortify in."
    return "This unit already holds that stance." if unit.stance else ""


def take_go(referee: Referee, order: Act) -> None:
    state, tactic = referee.state, order.tactic
    unit = find_unit(state, order.unit)
    refuse(why_idle(state, unit) or why_barred(state, unit, tactic))
    route = None
    if tactic in MOVES:
        route = checked_route(state, unit, tactic, [find_cell(state, at) for at in order.path])
    elif order.path:
        raise IllegalOrder(f"A unit cannot both move and {tactic.label} with one order.")
    end = route.end if route else unit.cell
    shoots = order.shoots or tactic is _SHOOT or order.hero is not None
    if not state.turn and (shoots or order.target is not None):
        raise IllegalOrder("No damage is dealt in the approach.")
    quarry = _quarry(state, unit, order, end) if shoots else None
    foe = _foe(state, unit, order, end) if state.turn and not shoots else None

    referee.record(Acted(unit.id, command_cost(state, unit, tactic)))
    rushed_in = False
    if route:
        for event in travel(state, unit, tactic, route):
            referee.record(event)
        if rushed_in := is_locked(state, unit):
            enemies = tuple(other.id for other in state.occupants[end] if other.side != unit.side)
            referee.record(Locked(unit.id, enemies))
    elif tactic in STANCES:
        referee.record(TookStance(unit.id, Stance(tactic), state.ground.terrain[end].cover))
    _attack(referee, unit, tactic, foe, quarry, rushed_in=rushed_in)


def _foe(state: State, unit: Unit, order: Act, cell: int) -> Unit | None:
    """The unit that this order starts an exchange with, if any."""
    targets, must = combat.melee_targets(state, unit, cell)
    if order.target is not None:
        target = find_unit_on_board(state, order.target)
        if not any(target is other for other in targets):
            raise IllegalOrder(f"{unit.name} cannot fight {target.name} from there.")
        return target
    if order.tactic is _ATTACK and not targets:
        raise IllegalOrder("No enemy is next to this unit.")
    return targets[0] if must or order.tactic is _ATTACK else None


def _quarry(state: State, unit: Unit, order: Act, cell: int) -> Unit | Character:
    """The unit or hero that this order shoots at."""
    if order.tactic is _ATTACK:
        raise IllegalOrder("A unit cannot both fight and shoot in one go.")
    refuse(combat.why_no_shooting(state, unit, order.tactic, cell))
    quarry: Unit | Character
    if order.hero is not None:
        if order.target is not None:
            raise IllegalOrder("A shot has only one target.")
        quarry = find_hero(state, order.hero)
        at = state.cell_of(quarry)
    elif order.target is not None:
        quarry = find_unit_on_board(state, order.target)
        at = quarry.cell
    elif targets := combat.shot_targets(state, unit, order.tactic, cell):
        return targets[0]
    else:
        raise IllegalOrder("No enemy is in range and in sight.")
    if quarry.side == unit.side:
        raise IllegalOrder("A unit cannot shoot at its own side.")
    refuse(combat.why_no_shot(state, unit, cell, at))
    return quarry


def _attack(
    referee: Referee,
    unit: Unit,
    tactic: Deed,
    foe: Unit | None,
    quarry: Unit | Character | None,
    *,
    rushed_in: bool,
) -> None:
    state, hurt = referee.state, [unit]
    if (foe or quarry) and unit.army not in state.battle_order:
        referee.record(Committed(unit.army, len(state.battle_order) + 1))
    if foe:
        bonus = combat.bonus_of(state, tactic, unit.stance, rushed_in=rushed_in)
        blow = combat.after_dr(state, combat.melee_terms(unit, bonus), foe)
        reply = combat.melee_terms(foe, combat.strike_back_bonus(state, foe))
        referee.hurt(foe, Harm.STRIKE, blow, unit.id)
        referee.hurt(unit, Harm.STRIKE_BACK, combat.after_dr(state, reply, unit), foe.id)
        hurt.insert(0, foe)
    elif quarry:
        hurt = _shoot(referee, unit, quarry)
    if tactic in CHARGES and not unit.stats.lancer:
        referee.hurt(unit, Harm.CHARGE, (Term(1, "Charge"),))
    if foe or quarry or tactic in CHARGES:
        referee.settle(hurt)


def _shoot(referee: Referee, unit: Unit, quarry: Unit | Character) -> list[Unit]:
    """Loose a volley, and return the units that it hurt."""
    state = referee.state
    at = quarry.cell if isinstance(quarry, Unit) else state.cell_of(quarry)
    distance = state.ground.grid.distances(unit.cell)[at]
    terms, hurt = combat.shot_terms(unit, distance), []
    if isinstance(quarry, Unit):
        referee.hurt(quarry, Harm.SHOT, combat.after_dr(state, [*terms], quarry), unit.id, distance)
        hurt.append(quarry)
    # T3, R43: a volley falls on every hero of the other sides who is in its square.
    for hero in state.heroes():
        if hero.side != unit.side and state.cell_of(hero) == at:
            damage, dc = combat.HERO_SCALE * total(terms), 10 + total(terms)
            referee.record(
                HeroShot(
                    hero=hero.id,
                    by=unit.id,
                    terms=tuple(terms),
                    distance=distance,
                    damage=damage,
                    dc=dc,
                )
            )
    return hurt
