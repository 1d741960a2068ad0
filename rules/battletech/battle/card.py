"""One unit's card: its figures, its record sheet and its tactics."""

from collections.abc import Iterator

from rules.battletech.battle import combat, scenarios, withdrawal
from rules.battletech.battle.decisions import PASSES
from rules.battletech.battle.options import Key, options
from rules.battletech.battle.sequence import has_moved, why_idle
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import Mode, Unit
from rules.battletech.battle.wording import heat_effects, modifiers, movement_dice
from rules.battletech.diagram import RecordSheetExhibit
from rules.battletech.tables import MOVED
from rules.engine.forces import find_reserve, find_unit
from rules.engine.scene import Card, Tactic
from rules.words import counted
from rules.working import Figure, spell_out

# The likeliest first.
_TACTICS = {
    Key.TABLES: ("Roll", "Roll on the enemy's tables, and do as they say."),
    Key.PLACE: ("Place", "Choose the hex that it starts in."),
    Key.ELSEWHERE: ("Place elsewhere", "Choose a hex outside its deployment zone."),
    Key.STAND_UP: ("Stand up", "2 MP and a piloting roll."),
    Key.WALK: ("Walk", "1 heat, and +1 to its own shots. It may reverse."),
    Key.RUN: ("Run", "2 heat, and +2 to its own shots."),
    Key.JUMP: ("Jump", "1 heat a hex and at least 3, and +3 to its own shots."),
    Key.CHARGE: ("Charge", "Ram an enemy that has moved."),
    Key.FROM_ABOVE: ("Death from above", "Jump onto an enemy that has moved."),
    Key.LEAVE: ("Leave", "Go off the map for good."),
    Key.TURN: ("Turn", "Change its facing where it is."),
    Key.DROP: ("Drop prone", "1 MP."),
    Key.FIRE: ("Fire", "Choose an enemy or a building to see the sums."),
    Key.SPLIT: ("Split fire", "Choose its first target, and then one for each weapon."),
    Key.TWIST: ("Twist only", "Hold fire, and turn the torso for a punch."),
    Key.KICK: ("Kick", "A hit or a miss risks a fall, for one of the two."),
    Key.PUNCH: ("Punch", "With each arm that fired nothing."),
    Key.HATCHET: ("Hatchet", "With the arm that holds it."),
    Key.PASS: ("", "Do nothing more in this phase."),
    # Conceding is here so that it takes a confirmation, as no lone button does.
    Key.CONCEDE: ("Concede", "Give up the whole battle."),
}


def card(state: State, unit: int) -> Card:
    reserve = find_reserve(state, unit)
    found = reserve or find_unit(state, unit)
    sheet, open_to_it = found.sheet, {option.tactic for option in options(state, unit)}
    passing = "Stop here" if state.go else PASSES.get(state.phase, "")
    tactics = tuple(
        Tactic(key, label or passing, help, placing=key in (Key.PLACE, Key.ELSEWHERE))
        for key, (label, help) in _TACTICS.items()
        if key in open_to_it
    )
    idle = "This unit is hidden until the GM reveals it." if reserve else why_idle(state, found)
    return Card(
        stats=tuple(_figures(found)),
        tags=(sheet.model, f"{sheet.tons} tons"),
        notes=() if reserve or found.status is not ACTIVE else tuple(_notes(state, found)),
        tactics=tactics,
        idle="" if tactics else idle,
        exhibit=RecordSheetExhibit(sheet, found.damage, found.heat),
    )


def _figures(unit: Unit) -> Iterator[Figure]:
    sheet = unit.sheet
    for label, now, whole in (
        ("Walk", combat.walk_mp(unit), sheet.walk),
        ("Run", combat.run_mp(unit), sheet.run),
        ("Jump", combat.jump_mp(unit), sheet.jump),
    ):
        if whole:
            working = f"{whole} MP" + ("." if now == whole else ", less its heat and damage.")
            yield Figure(label.lower(), label, now, str(now), working)
    working = f"Gunnery and piloting. It now stays up on {spell_out(combat.piloting_terms(unit))}."
    yield Figure("skills", "Skills", sheet.gunnery, f"{sheet.gunnery}/{sheet.piloting}", working)
    if not sheet.vehicle:
        working = f"Its heat sinks shed {combat.cooling(unit)} a turn."
        yield Figure("heat", "Heat", unit.heat, str(unit.heat), working)


def _notes(state: State, unit: Unit) -> Iterator[str]:
    if scenarios.is_withdrawing(state, unit):
        yield withdrawal.duty(state, unit)
    if effects := heat_effects(unit.heat):
        yield effects
    if has_moved(state, unit) and (made := unit.movement).mode is not Mode.STAND:
        far = f" {counted(made.hexes, 'hex', 'hexes')}" if made.hexes else ""
        dice = f" {movement_dice(made)}" if state.house_rules.movement_dice and far else ""
        yield f"It {MOVED[made.mode]}{far}. {modifiers(made)}{dice}"
    if ram := state.ram_by(unit.id):
        victim = state.unit[ram.target].name
        yield f"It is {'jumping onto' if ram.from_above else 'charging'} {victim}."
    if state.mission.carrier == unit.id:
        yield "It carries the data cache."
