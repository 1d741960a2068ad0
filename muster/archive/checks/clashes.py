"""Checks the rows that tie an archive's battles to its regiments."""

from dataclasses import dataclass, field

import msgspec

from battles.models import Clash, Combatant, Contingent, Counterpart, Detachment, Force
from muster.archive.checks.regiments import Troops
from muster.archive.layout import Archive
from muster.archive.rows import faults_in_row, rows_of
from rules.refusal import require


@dataclass(frozen=True)
class Regiments:
    """Their part in one battle."""

    numbers: set[int] = field(default_factory=set)  # As its log knows them.
    forces: set[int] = field(default_factory=set)


def check_clashes(archive: Archive) -> dict[int, Regiments]:
    """By battle, for those that were fought on the map."""
    clashes, forces = rows_of(archive, Clash), rows_of(archive, Force)
    contingents, combatants = rows_of(archive, Contingent), rows_of(archive, Combatant)
    parts = {clash.battle_id: Regiments() for clash in clashes.values()}
    for clash in clashes.values():
        with faults_in_row(clash):
            msgspec.convert(clash.renamed, dict[str, str])
    for contingent in contingents.values():
        with faults_in_row(contingent):
            battle = clashes[contingent.clash_id].battle_id
            require(forces[contingent.force_id].battle_id == battle, "It mixes two battles.")
            _check_losses(contingent)
            parts[battle].numbers.add(contingent.number)
            parts[battle].forces.add(contingent.force_id)
    for detachment in rows_of(archive, Detachment).values():
        with faults_in_row(detachment):
            contingent = contingents[detachment.contingent_id]
            battle = combatants[detachment.combatant_id].battle_id
            require(clashes[contingent.clash_id].battle_id == battle, "It mixes two battles.")
            came = 0 < detachment.troops <= contingent.troops.get(detachment.unit_type, 0)
            require(came, "Its regiment brought no such troops.")
    for counterpart in rows_of(archive, Counterpart).values():
        with faults_in_row(counterpart):
            require(counterpart.scale > 0, "Its scale is 0.")
    return parts


def _check_losses(contingent: Contingent) -> None:
    troops, losses = msgspec.convert([contingent.troops, contingent.losses], list[Troops])
    had = all(count <= troops.get(name, 0) for name, count in losses.items())
    require(had, "It lost more troops than it had.")
