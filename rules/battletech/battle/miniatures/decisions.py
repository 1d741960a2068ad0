"""What the table waits for. No army has the decision, so no bot takes it: the player moves all."""

from rules.battletech.battle import combat
from rules.battletech.battle.miniatures.exhibits import Brief, BriefsExhibit
from rules.battletech.battle.miniatures.footing import StandOnTable
from rules.battletech.battle.miniatures.shooting import FireOnTable
from rules.battletech.battle.miniatures.turns import CloseAttacks, NoteMoves, OpenTurn, waiting
from rules.battletech.battle.orders import Pass
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.tabletop import Advice
from rules.battletech.heat_scale import in_force
from rules.engine.play import Action, Decision
from rules.words import counted
from rules.working import spell_out, total


def decision(state: State) -> Decision | None:
    """None where the next step holds no choice, and is the same as on a board."""
    if state.phase in (Phase.DEPLOYMENT, Phase.INITIATIVE):
        return _opening(state)
    if state.acting is None:
        return None
    if state.phase is Phase.MOVEMENT:
        return _moving(state)
    return _firing(state) if state.phase is Phase.WEAPONS else _striking(state)


def _for_anyone(state: State, prompt: str, briefs: list[Brief], *actions: Action) -> Decision:
    everyone, exhibit = tuple(state.army), BriefsExhibit(tuple(briefs))
    return Decision(army=None, prompt=prompt, actions=actions, shared=everyone, exhibit=exhibit)


def _opening(state: State) -> Decision:
    note = "Rolls the initiative"
    if any(army.by_tables for army in state.armies):
        note += ", and every enemy's target, move and fire"
    roll = Action(f"Roll turn {max(1, state.turn)}", OpenTurn(), f"{note}.")
    if state.phase is Phase.DEPLOYMENT:
        return _for_anyone(state, "Set out the miniatures. A mission's log says how.", [], roll)
    hot = (unit for unit in state.units if unit.status is ACTIVE and in_force(unit.heat))
    briefs = [Brief(unit.name, (_heat(unit.heat),)) for unit in hot]
    return _for_anyone(state, "Turn every torso back to the front.", briefs, roll)


def _heat(heat: int) -> Advice:
    return Advice(f"Heat {heat}", "; ".join(step.effect for step in in_force(heat)))


def _moving(state: State) -> Decision:
    briefs = [
        Brief(state.unit[told.unit].name, told.advice)
        for told in state.tabletop.instructions
        if state.unit[told.unit].status is ACTIVE
    ]
    rising = (
        Action(f"Stand up: {unit.name}", StandOnTable(unit.id))
        for unit in waiting(state)
        if not StandOnTable.why_barred(state, unit)
    )
    moves = Action("Note the moves", NoteMoves.likeliest(state))
    return _for_anyone(state, "Note how each unit moved.", briefs, moves, *rising)


def _firing(state: State) -> Decision:
    close = Action("No more fire", CloseAttacks(), "Rolls what is declared. The rest hold fire.")
    able = [unit for unit in waiting(state) if not FireOnTable.why_barred(state, unit)]
    if not able:
        return _for_anyone(state, "Nobody else can fire.", [], close)
    unit = min(able, key=lambda each: not each.fired)
    return Decision(
        army=None,
        prompt=f"{counted(len(able), 'unit')} yet to declare. Then the dice are rolled.",
        actions=(
            Action("Declare fire", FireOnTable.likeliest(state, unit)),
            Action(f"Hold fire: {unit.name}", Pass(unit.id)),
            close,
        ),
        shared=(unit.army,),
        exhibit=BriefsExhibit(()),  # The calculator takes its place.
    )


def _striking(state: State) -> Decision:
    declared = any(unit.swings for unit in state.units)
    label = "Roll the attacks, and end the turn" if declared else "End the turn"
    briefs = [
        Brief(unit.name, (_heat(total(terms)), Advice("From", spell_out(terms))))
        for unit in state.units
        if unit.status is ACTIVE and not unit.sheet.vehicle
        if in_force(total(terms := combat.heat_terms(unit)))
    ]
    hot = ", and these will run hot" * bool(briefs)
    end = Action(label, CloseAttacks(), f"Heat is settled next{hot}.")
    prompt = "Tap any unit that is next to a foe. An enemy strikes unless it is withdrawing."
    return _for_anyone(state, prompt, briefs, end)
