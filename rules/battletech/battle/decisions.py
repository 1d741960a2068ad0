"""What a battle waits for."""

from rules.battletech.battle import attacks, orders
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Unit
from rules.engine.play import Action, Decision, Order, Result
from rules.words import listed

APPROACH = 15  # Hexes between the sides, beyond which few shots are worth taking.

_BEGIN = Action("Begin the battle", orders.Begin())
_DEPLOYING = Decision(
    army=None,
    prompt="Tap a unit and then a hex to change where it starts.",
    actions=(
        _BEGIN,
        Action("Deploy automatically", orders.DeployAutomatically(), "Places every unit afresh."),
    ),
)
_TO_DO = {Phase.MOVEMENT: "move", Phase.WEAPONS: "declare fire", Phase.PHYSICAL: "strike"}
PASSES = {Phase.MOVEMENT: "Stand still", Phase.WEAPONS: "Hold fire", Phase.PHYSICAL: "No attack"}


def pending(state: State) -> Decision | Result:
    if state.result:
        return state.result
    if state.phase is Phase.DEPLOYMENT:
        return _DEPLOYING
    if state.phase is Phase.INITIATIVE:
        return _routine(state, "Roll initiative", orders.RollInitiative())
    if state.acting is None:
        return _proceeding(state)
    waiting = [state.unit[state.go.unit]] if state.go else state.waiting(state.acting)
    first, *allies = dict.fromkeys([unit.army for unit in waiting])
    return Decision(
        army=first,
        prompt=_prompt(state, waiting),
        actions=_actions(state, waiting),
        shortcut="Skip the approach" if _is_approach(state) else "",
        shared=tuple(allies),
    )


def _prompt(state: State, waiting: list[Unit]) -> str:
    if state.go:
        return f"{waiting[0].name} is on its feet, and has MP left."
    marks = listed([unit.mark for unit in waiting])
    run = f" Take {state.owed} in a row." if 1 < state.owed < len(waiting) else ""
    return f"Yet to {_TO_DO[state.phase]}: {marks}.{run}"


def _actions(state: State, waiting: list[Unit]) -> tuple[Action, ...]:
    unit = waiting[0]
    if state.army[unit.army].by_tables:
        note = "Rolls on the enemy's tables, and does as they say."
        return (Action(f"Roll for {unit.name}", orders.ByTables(unit.id), note),)
    if state.phase is not Phase.MOVEMENT and attacks.has_only_scenery(state, unit):
        label = f"{PASSES[state.phase]}: {unit.name}"
        return (Action(label, orders.Pass(unit.id), "It has only buildings to attack."),)
    return ()


def _proceeding(state: State) -> Decision:
    if unit := attacks.next_to_resolve(state):
        return _routine(state, f"Resolve the attack of {unit.name}", orders.Proceed(), unit.army)
    return _routine(state, f"Finish the {state.phase} phase", orders.Proceed())


def _routine(state: State, label: str, order: Order, army: int | None = None) -> Decision:
    """It holds no choice, so anybody at the table may roll its dice."""
    everyone = [army.id for army in state.armies]
    first = everyone[0] if army is None else army
    return Decision(
        army=first,
        prompt=f"{label}.",
        actions=(Action(label, order),),
        routine=order,
        shared=tuple(each for each in everyone if each != first),
    )


def _is_approach(state: State) -> bool:
    if state.board is None:
        return False
    ours, theirs = map(state.fighting, state.sides)
    distance = state.ground.distance
    if any(distance(one.cell, other.cell) <= APPROACH for one in ours for other in theirs):
        return False
    waiting = state.waiting(state.acting)
    return state.phase is Phase.MOVEMENT or all(attacks.has_only_scenery(state, u) for u in waiting)
