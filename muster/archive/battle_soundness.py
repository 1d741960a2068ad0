"""Replays each of an archive's battles, as a battle file's is replayed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from battles.models import Battle, Combatant, Force, Homecoming, Settlement, Step
from campaign.models import Campaign
from muster.archive.layout import Archive
from muster.archive.rows import faults_in_row, require, rows_of
from rules.engine.battle_file import MOST_STEPS
from rules.engine.codec import FORMAT
from rules.engine.inspection import Inspection, check_values
from rules.engine.play import Decision

Owned = TypeVar("Owned", Step, Force, Combatant, Settlement)


def check_battles(archive: Archive, campaign: Campaign) -> None:
    steps, forces = _by_battle(archive, Step), _by_battle(archive, Force)
    combatants, settlements = _by_battle(archive, Combatant), _by_battle(archive, Settlement)
    for number, battle in rows_of(archive, Battle).items():
        with faults_in_row(battle):
            require(battle.format == FORMAT, "Its log is in a format that this Muster lacks.")
            of_campaign = battle.practice or battle.system_key == campaign.system_key
            require(of_campaign, "It is fought by other rules than the campaign's.")
            if not battle.practice:
                # On paper, a foe who is not on the roster is only a name.
                mustered = [each for each in forces[number] if each.army_id or not battle.on_paper]
                real = all(force.faction_id for force in mustered) and all(
                    each.unit_id for each in combatants[number]
                )
                require(real, "Those who fight it are not of the campaign.")
            settled = battle.status == Battle.Status.SETTLED
            require(settled or not settlements[number], "It has an aftermath, yet is not over.")
            if battle.on_paper:
                _check_paper(battle, steps[number], forces[number])
            else:
                _check_log(battle, steps[number], forces[number], combatants[number])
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


def _check_paper(battle: Battle, steps: Sequence[Step], forces: Sequence[Force]) -> None:
    logged = steps or battle.length or battle.status == Battle.Status.LIVE or battle.practice
    require(not logged, "It was fought on paper, yet has a log.")
    require(battle.winner in {None, *(force.side for force in forces)}, "Its winner was not there.")


def _check_log(
    battle: Battle, steps: Sequence[Step], forces: Sequence[Force], combatants: Sequence[Combatant]
) -> None:
    codec, rules = battle.codec, battle.rules
    standing = sorted((step for step in steps if not step.struck), key=lambda step: step.number)
    require(len(standing) <= MOST_STEPS, f"A battle holds at most {MOST_STEPS:,} steps.")
    numbers = [step.number for step in standing]
    require(
        numbers == list(range(1, len(numbers) + 1)) and len(numbers) == battle.length,
        "Some of its steps are missing.",
    )
    check_values(msgspec.json.decode(battle.opening))
    inspection = Inspection(rules, codec.state(battle.opening))
    for step in steps:
        with faults_in_row(step):
            require(step.revision <= battle.revision, "It is newer than its battle.")
            check_values([msgspec.json.decode(step.order), msgspec.json.decode(step.events)])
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
    if not battle.practice:
        enrolled = {each.number for each in combatants}
        require(enrolled >= {token.unit for token in scene.tokens}, "A unit in its log has no row.")
