"""Whether a state makes sense. One from a file can have the right shape and still be nonsense."""

from rules.battletech.battle.combat.pilots import is_wrecked
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.sequence import DECLARING
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import NOWHERE, Shot, Swing, Target, Unit
from rules.battletech.house_rules import QUESTIONS
from rules.battletech.record_sheet import Family
from rules.battletech.sound_sheets import why_unsound
from rules.battletech.tables import FATAL_WOUNDS, PHYSICAL_MODIFIERS
from rules.battletech.terrain import TERRAIN
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.soundness import (
    HIGHEST_TOTAL,
    check_board,
    check_forces,
    check_house_rules,
    distinct,
    why_no_token,
    why_out_of_range,
    within,
)
from rules.hexes import FACINGS
from rules.refusal import require


def check(state: State) -> None:
    check_house_rules(state.house_rules, QUESTIONS)
    require(len(state.sides) == 2, "A battle has two sides.")
    check_forces(state)
    if state.board:
        require(state.board.hexes, "BattleTech is played on hexes, and this map has squares.")
        check_board(state.board, TERRAIN)
    for unit in (*state.units, *state.reserves):
        _check_unit(state, unit)
        _check_attacks(state, unit)
    _check_field(state)
    _check_mission(state)
    _check_course(state)


def why_absurd(unit: Unit) -> str:
    """What is wrong with a unit in itself, wherever it stands."""
    name, sheet = unit.name, unit.sheet
    if why := (
        why_no_token(unit.id, name, unit.icon)
        or why_unsound(name, sheet, unit.damage)
        or why_out_of_range(name, [("heat", unit.heat, 0)], HIGHEST_TOTAL)
    ):
        return why
    counts = unit.wading, unit.weapon_heat, unit.tries_to_stand, unit.movement.hexes
    sound = (
        0 <= unit.facing < len(FACINGS)
        and abs(unit.twist) <= 1
        and within(counts, HIGHEST_FIGURE)
        and within((unit.battering, unit.knocked_out), HIGHEST_TOTAL)
        and 0 <= unit.cruise_lost <= sheet.walk
        and 0 <= unit.fresh_wounds <= min(unit.damage.wounds, FATAL_WOUNDS)
        and within((*unit.jammed, *unit.fired), len(sheet.mounts) - 1)
        and len(unit.move_dice) <= 2
        and all(1 <= face <= 6 for face in unit.move_dice)
    )
    return "" if sound else f"The condition of {name} is impossible."


def _check_unit(state: State, unit: Unit) -> None:
    why, name = why_absurd(unit), unit.name
    require(not why, why)
    fights = unit.status is ACTIVE
    if unit.id not in state.unit:
        placed = fights and unit.cell == NOWHERE and not (unit.shots or unit.swings)
    elif fights and state.board:
        placed = _on_map(state, unit.cell) and state.ground.enterable[unit.cell]
    else:
        placed = unit.cell == NOWHERE or _on_map(state, unit.cell)
    require(placed, f"The place of {name} does not fit its condition.")
    require(not (fights and is_wrecked(unit)), f"{name} fights on when it should be out.")


def _check_attacks(state: State, unit: Unit) -> None:
    mounts = unit.sheet.mounts
    declared: tuple[Shot | Swing, ...] = (*unit.shots, *unit.swings)
    targets = [attack.target for attack in declared] + ([unit.target] if unit.target else [])
    require(
        all(_exists(state, target) for target in targets),
        f"{unit.name} has a target that is not in the battle.",
    )
    require(
        within((shot.mount for shot in unit.shots), len(mounts) - 1)
        and distinct([shot.mount for shot in unit.shots])
        and all(mounts[s.mount].weapon.family is Family.LBX for s in unit.shots if s.cluster)
        and len(unit.swings) <= 2
        and all(swing.manner in PHYSICAL_MODIFIERS for swing in unit.swings)
        and within((swing.damage for swing in unit.swings), HIGHEST_FIGURE),
        f"{unit.name} has declared an impossible attack.",
    )


def _check_field(state: State) -> None:
    cells = [unit.cell for unit in state.units if unit.status is ACTIVE and unit.cell != NOWHERE]
    require(distinct(cells), "Two units stand in one hex.")
    sites = (
        state.ground.buildings.keys()
        if state.board
        else state.buildings.keys() & state.mission.base
    )
    require(
        state.buildings.keys() == sites
        and all(0 < cf <= HIGHEST_FIGURE for cf in state.buildings.values()),
        "The buildings do not fit the map.",
    )
    require(
        all(
            trail and all(_on_map(state, cell) for cell in trail) for trail in state.trails.values()
        )
        or not state.board,
        "A unit's last move is off the map.",
    )
    named = {*state.moved, *state.recalled, *state.trails, *state.mission.beside}
    named.update(unit for ram in state.rams for unit in (ram.unit, ram.target))
    named.update(each.unit for each in state.tabletop.instructions)
    named.update(each.unit for each in state.tabletop.measures)
    require(named <= state.unit.keys(), "It names a unit that is not in the battle.")
    require(
        all(_exists(state, each.target) and each.hexes >= 0 for each in state.tabletop.measures),
        "A measured range is impossible.",
    )
    for ram in state.rams:
        ends = ram.cell, state.unit[ram.unit].cell
        require(
            ram.unit != ram.target and (not state.board or all(_on_map(state, c) for c in ends)),
            "A charge or a death from above is impossible.",
        )


def _check_mission(state: State) -> None:
    mission = state.mission
    require(
        {mission.attacker, mission.defender} == {*state.sides}, "The mission's sides are wrong."
    )
    require(mission.carrier in (None, *state.unit), "The cache's carrier is not in the battle.")
    cells = (*mission.base, *mission.markers, *({mission.cache} - {NOWHERE}))
    require(
        not state.board or all(_on_map(state, cell) for cell in cells),
        "An objective is off the map.",
    )
    require(state.board or mission.cache == NOWHERE, "The cache lies in a hex, with no map.")
    raid = state.board and mission.scenario is Scenario.BASE_RAID
    require(mission.base or not raid, "A Base Raid has no base.")


def _check_course(state: State) -> None:
    phase, go = state.phase, state.go
    require(within((state.turn, state.owed), HIGHEST_TOTAL), "The turn is impossible.")
    named = {state.first, state.acting, state.result.winner if state.result else None}
    require(named <= {None, *state.sides}, "It names a side that is not in the battle.")
    require((phase is Phase.OVER) == bool(state.result), "The result does not fit the phase.")
    if phase not in DECLARING:
        require(state.acting is None and go is None, "A unit is acting outside any phase.")
        return
    require(state.first is not None, "Units are acting with no initiative rolled.")
    waiting = {unit.id for unit in state.waiting(state.acting)}
    require(state.acting is None or waiting, "It waits for a side that cannot act.")
    if state.board and phase is Phase.WEAPONS:
        undeclared = (unit for side in state.sides for unit in state.waiting(side))
        require(not any(unit.fired for unit in undeclared), "A unit is to declare its fire twice.")
    if go:
        require(
            phase is Phase.MOVEMENT and go.unit in waiting and within([go.spent], HIGHEST_FIGURE),
            "A unit's move is impossible.",
        )


def _exists(state: State, target: Target) -> bool:
    if target.unit is None:
        return not state.board or _on_map(state, target.cell)
    return target.unit in state.unit


def _on_map(state: State, cell: int) -> bool:
    return 0 <= cell < len(state.ground.on_map) and state.ground.on_map[cell]
