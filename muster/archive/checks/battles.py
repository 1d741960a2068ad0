"""Replays each of an archive's battles, as a battle file's is replayed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from battles.models import Battle, Combatant, Force, Homecoming, Settlement, Step
from battles.models.clashes import REGIMENT_RULES
from campaign.models import Campaign
from muster.archive.checks.clashes import Regiments, check_clashes
from muster.archive.layout import Archive
from muster.archive.rows import faults_in_row, rows_of
from rules.engine.battle_file import MOST_STEPS
from rules.engine.codec import FORMAT
from rules.engine.inspection import Inspection, check_values
from rules.engine.play import Decision
from rules.engine.scene import Scene
from rules.json_bounds import JsonBounds
from rules.refusal import require

Owned = TypeVar("Owned", Step, Force, Combatant, Settlement)


def check_battles(archive: Archive, campaign: Campaign) -> None:
    steps, forces = _by_battle(archive, Step), _by_battle(archive, Force)
    combatants, settlements = _by_battle(archive, Combatant), _by_battle(archive, Settlement)
    clashes = check_clashes(archive)
    for number, battle in rows_of(archive, Battle).items():
        clash = clashes.get(number)
        with faults_in_row(battle):
            require(battle.format == FORMAT, "Its log is in a format that this Muster lacks.")
            if not battle.practice:
                keys = {campaign.system_key, REGIMENT_RULES} if clash else {campaign.system_key}
                fault = "It is fought by other rules than the campaign's."
                require(battle.system_key in keys, fault)
                _check_roll(campaign, battle, forces[number], combatants[number], clash)
            settled = battle.status == Battle.Status.SETTLED
            require(settled or not settlements[number], "It has an aftermath, yet is not over.")
            if battle.on_paper:
                _check_paper(battle, steps[number], forces[number])
            elif clash and battle.system_key == REGIMENT_RULES:
                _check_log(battle, steps[number], forces[number], clash.numbers)
                fought = {fate.unit for fate in battle.rules.aftermath(battle.state()).fates}
                require(clash.numbers <= fought, "One of its regiments is not in its log.")
            else:
                enrolled = {each.number for each in combatants[number]}
                _check_log(battle, steps[number], forces[number], enrolled)
    homes = {each.pk: each.battle_id for rows in settlements.values() for each in rows}
    fields = {each.pk: each.battle_id for rows in combatants.values() for each in rows}
    for row in rows_of(archive, Homecoming).values():
        with faults_in_row(row):
            require(homes[row.settlement_id] == fields[row.combatant_id], "It mixes two battles.")


def _by_battle(archive: Archive, model: type[Owned]) -> defaultdict[int, list[Owned]]:
    rows: defaultdict[int, list[Owned]] = defaultdict(list)
    for row in rows_of(archive, model).values():
        rows[row.battle_id].append(row)
    return rows


def _check_roll(
    campaign: Campaign,
    battle: Battle,
    forces: Sequence[Force],
    units: Sequence[Combatant],
    clash: Regiments | None,
) -> None:
    """On paper, a foe who is not on the roster is only a name.

    On the map, a state need be no faction, and its units are made for the day.
    So are a mission's enemy and its convoy.
    """
    states = clash.forces if clash else ()
    generated = campaign.system.missions is not None
    mustered = [each for each in forces if each.army_id or not (battle.on_paper or generated)]
    real_forces = all(each.faction_id or each.pk in states for each in mustered)
    real_units = clash or generated or all(each.unit_id for each in units)
    require(real_forces and real_units, "Those who fight it are not of the campaign.")


def _check_paper(battle: Battle, steps: Sequence[Step], forces: Sequence[Force]) -> None:
    logged = steps or battle.length or battle.status == Battle.Status.LIVE or battle.practice
    require(not logged, "It was fought on paper, yet has a log.")
    require(battle.winner in {None, *(force.side for force in forces)}, "Its winner was not there.")


def _check_log(
    battle: Battle, steps: Sequence[Step], forces: Sequence[Force], enrolled: set[int]
) -> None:
    tokens = check_replay(battle, steps, forces).tokens
    if not battle.practice:
        require(enrolled >= {token.unit for token in tokens}, "A unit in its log has no row.")


def check_replay(battle: Battle, steps: Sequence[Step], forces: Sequence[Force]) -> Scene:
    """Returns the scene that the log ends on."""
    codec, rules = battle.codec, battle.rules
    standing = sorted((step for step in steps if not step.struck), key=lambda step: step.number)
    require(len(standing) <= MOST_STEPS, f"A battle holds at most {MOST_STEPS:,} steps.")
    numbers = [step.number for step in standing]
    require(
        numbers == list(range(1, len(numbers) + 1)) and len(numbers) == battle.length,
        "Some of its steps are missing.",
    )
    bounds = JsonBounds()
    _check_json(bounds, battle.opening, battle.current)
    inspection = Inspection(rules, codec.state(battle.opening))
    for step in steps:
        with faults_in_row(step):
            require(step.revision <= battle.revision, "It is newer than its battle.")
            _check_json(bounds, step.order, step.events)
            codec.order(step.order)
            codec.events(step.events)
    for step in standing:
        with faults_in_row(step):
            inspection.follow(codec.events(step.events))
    inspection.finish()
    require(inspection.state == battle.state(), "Its steps do not lead to its last position.")

    scene, pending = inspection.scene, rules.pending(inspection.state)
    armies = {(army.army, army.side) for army in scene.armies}
    require(
        {(force.number, force.side) for force in forces} == armies,
        "Its armies are not those of its log.",
    )
    waits = isinstance(pending, Decision)
    copied = (pending.army, None) if isinstance(pending, Decision) else (None, pending.winner)
    if battle.status != Battle.Status.CALLED_OFF:
        in_step = (battle.acting, battle.winner) == copied and waits == (
            battle.status == Battle.Status.LIVE
        )
        require(in_step, "Its status is not that of its log.")
    return scene


def _check_json(bounds: JsonBounds, *texts: str) -> None:
    """The measuring of the archive's own JSON passed over these, as text."""
    for text in texts:
        bounds.check(text.encode())
        check_values(msgspec.json.decode(text))
