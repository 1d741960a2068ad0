"""Each event as a sentence. They are in the past tense, which suits any name."""

from rules.battletech.battle import combat, enemy, miniatures, rulings, scenarios
from rules.battletech.battle.combat.wording import mention
from rules.battletech.battle.events import course, deeds
from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.referee import shown
from rules.battletech.battle.state import Phase, Ram, State
from rules.battletech.battle.unit import Mode, Status
from rules.battletech.battle.wording import PHASES, modifiers
from rules.battletech.tables import MOVED
from rules.engine.mentions import Names
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.hexes import FACINGS
from rules.words import counted

_DEPARTED = {
    Status.WITHDRAWN: " left by its home edge",
    Status.ESCAPED: " got away off the map",
    Status.ABANDONED: " was abandoned",
    Status.DESTROYED: " was lost",
}


def describe(state: State, event: Event) -> Line | None:
    for part in (_course, _moves, _deeds, combat.describe, enemy.describe, scenarios.describe):
        if line := part(state, event):
            return line
    return miniatures.describe(state, event) or rulings.describe(state, event)


def _course(state: State, event: Event) -> Line | None:
    match event:
        case course.Deployed(places=((unit, cell, facing, _),)):
            where = f" deployed at {hex_name(state, cell)}, facing {FACINGS[facing]}."
            return Line((mention(state, unit), where))
        case course.Deployed():
            return Line(("The units were deployed automatically.",))
        case course.TurnBegan():
            return Line((f"Turn {event.turn}",), heading=True)
        case course.InitiativeRolled():
            return Line(
                (*Names(state).side(event.side), f" rolled {shown(event.roll)} for initiative.")
            )
        case course.InitiativeLost():
            return Line(
                (*Names(state).side(event.side), " lost the initiative, and had to act first.")
            )
        case course.PhaseBegan(phase=Phase.WEAPONS | Phase.PHYSICAL) if event.waiting:
            return Line((PHASES[event.phase],), heading=True)
        case course.Ended():
            return Line((event.result.reason,))
    return None


def _moves(state: State, event: Event) -> Line | None:
    match event:
        case deeds.Moved():
            working = f"{event.mp} MP, {counted(event.movement.hexes, 'hex', 'hexes')}. "
            return Line(
                (mention(state, event.unit), _moved(state, event)),
                working + modifiers(event.movement),
            )
        case deeds.StoodStill():
            text = " could not move." if event.helpless else " stood still."
        case deeds.Dropped():
            text = " dropped prone."
        case deeds.Displaced():
            text = f" {event.how} {hex_name(state, event.cell)}."
        case deeds.Departed():
            text = _DEPARTED[event.status] + (f": {event.why}." if event.why else ".")
        case deeds.Crippled():
            text = f" was crippled by {event.why}, and had to make for the {event.edge} edge."
        case _:
            return None
    return Line((mention(state, event.unit), text))


def _moved(state: State, event: deeds.Moved) -> str:
    mode, facing = event.movement.mode, FACINGS[event.facing]
    if len(event.path) == 1 and mode is not Mode.JUMP:
        return f" stayed in {hex_name(state, event.path[0])}, and ended facing {facing}."
    verb = "drove" if state.unit[event.unit].sheet.vehicle else MOVED[mode]
    return f" {verb}{' on' * event.onward} to {hex_name(state, event.path[-1])}, facing {facing}."


def _kind(ram: Ram) -> str:
    return "death from above" if ram.from_above else "charge"


def _deeds(state: State, event: Event) -> Line | None:
    match event:
        case deeds.RamDeclared(ram=ram):
            declared = f" declared a {_kind(ram)} on "
            return Line((mention(state, ram.unit), declared, mention(state, ram.target), "."))
        case deeds.RamEnded(ram=ram) if event.why_off:
            return Line((mention(state, ram.unit), f" made no {_kind(ram)}: {event.why_off}."))
        case deeds.Twisted():
            way = "left" if event.twist < 0 else "right"
            return Line((mention(state, event.unit), f" twisted its torso to the {way}."))
        case deeds.HeldFire():
            return Line((mention(state, event.unit), " held its fire."))
        case deeds.BuildingHit():
            fate = f"had {event.after} CF left" if event.after else "fell to rubble"
            where = f" at {hex_name(state, event.cell)}" if state.board else ""
            text = f"The building{where} {fate}."
            return Line((text,), f"CF {event.before} to {event.after}")
    return None
