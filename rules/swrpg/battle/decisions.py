"""What a battle waits for."""

from rules.engine.forces import side_name
from rules.engine.play import Action, Decision, Result
from rules.swrpg.battle import mass_combat, orders
from rules.swrpg.battle.movement import free_moves
from rules.swrpg.battle.rounds import next_to_roll
from rules.swrpg.battle.spending import DEFAULT, has_choice
from rules.swrpg.battle.state import DEEDS, Go, Phase, Roll, State, Unit
from rules.swrpg.dice import RollExhibit
from rules.words import listed

_DEPLOYING = Decision(
    army=None,
    prompt="Tap a unit and then a square to change where it starts.",
    actions=(
        Action("Begin the battle", orders.Begin()),
        Action("Deploy automatically", orders.DeployAutomatically(), "Places every unit afresh."),
    ),
)
_INITIATIVE = Action("Roll initiative", orders.RollInitiative())
_SPEND = (Action("Apply the result", DEFAULT),)


def pending(state: State) -> Decision | Result:
    if state.result:
        return state.result
    if state.roll:
        return _spending(state, state.roll)
    if state.board is None:
        return mass_combat.decision(state)
    if go := state.go:
        unit = state.unit[go.unit]
        return Decision(
            army=unit.army,
            prompt=f"{unit.name} has {what_is_left(state, unit, go)} left.",
            actions=(Action("End turn", orders.Pass(unit.id)),),
        )
    if state.phase is Phase.TURNS:
        return _picking(state)
    if state.phase is Phase.INITIATIVE:
        side = next_to_roll(state).id
        first, *allies = (army.id for army in state.armies if army.side == side)
        return Decision(
            army=first,
            prompt=f"Roll initiative for {side_name(state, side)}.",
            actions=(_INITIATIVE,),
            routine=_INITIATIVE.order,
            shared=tuple(allies),
        )
    return _DEPLOYING


def what_is_left(state: State, unit: Unit, go: Go) -> str:
    left = []
    if go.deeds == DEEDS:
        left += ["an action", "a maneuver"]
    elif go.deeds:
        left.append("an action or a maneuver" if go.action else "a maneuver")
    left += [f"a free Move ({free.source})" for free in free_moves(state, unit, go)]
    return listed(left)


def _picking(state: State) -> Decision:
    waiting = state.waiting(state.acting)
    first, *allies = dict.fromkeys([unit.army for unit in waiting])
    marks = listed([unit.mark for unit in waiting])
    return Decision(army=first, prompt=f"Yet to act: {marks}.", shared=tuple(allies))


def _spending(state: State, roll: Roll) -> Decision:
    attacker, target = state.unit[roll.attacker], state.unit[roll.target]
    return Decision(
        army=attacker.army,
        prompt=f"{attacker.name} {'hit' if roll.successes > 0 else 'missed'} {target.name}.",
        actions=_SPEND,
        routine=None if has_choice(state, roll) else DEFAULT,
        exhibit=RollExhibit(roll.pool, roll.thrown, roll.reasons),
    )
