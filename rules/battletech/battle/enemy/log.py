"""The enemy's lines in the log: each die, and what it meant."""

from rules.battletech.battle.combat.wording import mention
from rules.battletech.battle.enemy import events
from rules.battletech.battle.lookup import hex_name, target_name
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target
from rules.engine.play import Event
from rules.engine.scene import Line, Mention
from rules.words import listed


def describe(state: State, event: Event) -> Line | None:
    match event:
        case events.TargetRolled(unit, face, result, instruction):
            return _rolled(state, unit, f"{face} for its target: {result}", instruction)
        case events.MoveRolled(unit, (first, second), result, instruction, mood):
            text = f"{first} for its mood: {mood}, and {second} for its move: {result}"
            return _rolled(state, unit, text, instruction)
        case events.MoveRolled(unit, (face,), result, instruction):
            return _rolled(state, unit, f"{face} for its move: {result}", instruction)
        case events.FireRolled(unit, face, result, instruction):
            return _rolled(state, unit, f"{face} for its fire: {result}", instruction)
        case events.RolledOff(unit, tied, faces):
            pairs = zip(tied, faces, strict=True)
            dice = listed(f"{face} for {_tied(state, target)}" for target, face in pairs)
            return Line((mention(state, unit), f" rolled off a tie: {dice}."), "Highest is picked.")
        case events.Targeted(unit, target, why, cache):
            named = "the data cache" if cache else _named(state, target)
            return Line((mention(state, unit), " picked ", named, f": {why}."))
        case events.Reasoned(unit, text):
            return Line((mention(state, unit), f" {text}."))
    return None


def _rolled(state: State, unit: int, text: str, instruction: str) -> Line:
    """With miniatures the instruction stands in for the path, so it is in the sentence itself."""
    told = (mention(state, unit), f" rolled {text.lower()}.")
    return Line(told, instruction) if state.board else Line((*told, f" {instruction}"))


def _named(state: State, target: Target) -> str | Mention:
    return target_name(state, target) if target.unit is None else mention(state, target.unit)


def _tied(state: State, target: Target) -> str:
    if target.unit is None:
        return f"the objective at {hex_name(state, target.cell)}"
    return target_name(state, target)
