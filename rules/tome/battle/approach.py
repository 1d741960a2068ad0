"""Section 4, steps 2 and 3: the armies close until one of them can attack."""

from collections.abc import Iterable
from operator import attrgetter

from rules.engine.forces import find_unit
from rules.tome.battle.combat import shot_targets
from rules.tome.battle.events.course import ApproachEnded, FellTo, RoundBegan
from rules.tome.battle.go import take_go
from rules.tome.battle.movement import ways_in
from rules.tome.battle.occupancy import gap_to, in_contact, is_locked
from rules.tome.battle.orders import Act, Deed
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import ACTIVE, State, Unit
from rules.tome.battle.turns import begin_turn

LAST_ROUND = 20


def begin_approach(referee: Referee) -> None:
    referee.record(RoundBegan(1))
    carry_on(referee, referee.state.units)


def take_approach_go(referee: Referee, order: Act) -> None:
    state = referee.state
    mover = find_unit(state, order.unit)
    origin = mover.cell
    take_go(referee, order)
    carry_on(referee, _affected(state, mover, origin), same_army=order.together)


def _affected(state: State, mover: Unit, origin: int) -> list[Unit]:
    """Nobody could attack before this go. These are the units that may be able to now."""
    if mover.cell == origin:
        return [mover] if mover.bank else []
    before, after = map(state.ground.grid.distances, (origin, mover.cell))
    enemies = state.opponents(mover.side)
    affected = [mover, *[enemy for enemy in enemies if after[enemy.cell] <= _threat(enemy)]]
    # It may have stood in the way of a friend.
    gap = gap_to(state, enemies)(origin)
    for friend in state.units:
        move = friend.stats.move
        if gap <= move + 2 and friend.side == mover.side and before[friend.cell] <= move + 1:
            affected.append(friend)
    return affected


def carry_on(referee: Referee, suspects: Iterable[Unit], *, same_army: bool = False) -> None:
    """End the approach if any of these units can attack. Otherwise find who moves next."""
    state = referee.state
    if able := {unit.army for unit in suspects if can_attack(state, unit)}:
        armies = [army for army in state.armies if army.id in able]
        armies.sort(key=lambda army: -army.rating)
        _end(referee, tuple(army.id for army in armies))
        return
    unmoved = {unit.army for unit in state.units if unit.status is ACTIVE and not unit.acted}
    armies = [army for army in state.armies if army.id in unmoved and not army.passed]
    if not armies:
        if state.eventful and state.round < LAST_ROUND:
            referee.record(RoundBegan(state.round + 1))
            carry_on(referee, ())
        else:
            _end(referee, ())
    elif not (same_army and any(army.id == state.acting for army in armies)):
        # This takes turns in setup order, and lets the others catch up after a group's move.
        referee.record(FellTo(min(armies, key=attrgetter("goes")).id))


def _end(referee: Referee, battle_order: tuple[int, ...]) -> None:
    referee.record(ApproachEnded(battle_order, referee.state.round))
    begin_turn(referee)


def _threat(unit: Unit) -> int:
    """No enemy further off than this can be attacked."""
    ranged = unit.stats.ranged
    reach = unit.stats.move + 1 + bool(unit.bank)
    return ranged.max_range if ranged and ranged.max_range > reach else reach


def can_attack(state: State, unit: Unit) -> bool:
    """R33: it is in contact, has a shot if it Sets, or reaches contact with one plain Move."""
    if unit.status is not ACTIVE:
        return False
    distances, threat, side = state.ground.grid.distances(unit.cell), _threat(unit), unit.side
    near = [
        other for other in state.units if other.side != side and distances[other.cell] <= threat
    ]
    if not near:
        return False
    controlled = [enemy for enemy in near if enemy.status is ACTIVE]
    return (
        is_locked(state, unit)
        or in_contact(state, side, unit.cell)
        or bool(shot_targets(state, unit, Deed.SET, unit.cell))
        or bool(ways_in(state, unit, unit.stats.move, controlled))
    )
