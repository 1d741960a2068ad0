"""Carrying a battle's outcome back to the roster, the ledger and the chronicle."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from battles.models import Battle, Combatant
from battles.play.sitting import take_up
from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer
from military.armies.services import character_fall
from military.fates.services import Fate, unit_settle
from rules.engine.play import Aftermath, Outcome, Result
from rules.refusal import Refusal
from rules.words import listed
from units.models import Unit
from units.names import abridged
from units.recruits.services import units_return

STATUS_AFTER = {
    Outcome.SURVIVED: Unit.Status.READY,
    Outcome.UNCONTROLLED: Unit.Status.UNCONTROLLED,
    Outcome.BROKEN: Unit.Status.BROKEN,
    Outcome.DESTROYED: Unit.Status.DESTROYED,
}


@dataclass(frozen=True)
class Verdict:
    """What becomes of one unit."""

    status: Unit.Status
    wounds: int = 0
    fate: Fate | None = None  # None leaves a broken or uncontrolled unit for later.
    faction: Faction | None = None  # Who captures or hires it.


def verdicts_as_fought(battle: Battle) -> dict[int, Verdict]:
    """What the rules say became of each combatant, by number."""
    fates = battle.rules.aftermath(battle.state()).fates
    return {fate.unit: Verdict(STATUS_AFTER[fate.outcome], fate.wounds) for fate in fates}


@transaction.atomic
def aftermath_apply(
    *,
    actor: Viewer,
    battle: Battle,
    revision: int,
    verdicts: Mapping[int, Verdict],
    loot: Mapping[Faction, int],
) -> None:
    """`verdicts` overrule what was fought, by combatant number."""
    actor.campaign.lock()
    take_up(battle, revision)
    state = battle.state()
    result = battle.rules.pending(state)
    if not isinstance(result, Result):
        raise Refusal(f"{battle} is still being fought.")
    verdicts = verdicts_as_fought(battle) | dict(verdicts)
    combatants = list(battle.combatants.select_related("unit"))
    _chronicle(actor, battle, result, combatants, verdicts)
    judged = {combatant.unit: verdicts[combatant.number] for combatant in combatants}
    homecomings = {unit: (verdict.status, verdict.wounds) for unit, verdict in judged.items()}
    units_return(actor=actor, homecomings=homecomings)
    for unit, verdict in judged.items():
        if verdict.fate:
            unit_settle(actor=actor, unit=unit, fate=verdict.fate, faction=verdict.faction)
    _bury(actor, battle, battle.rules.aftermath(state))
    for faction, amount in loot.items():
        if amount:
            memo = f"{'Loot from' if amount > 0 else 'Lost at'} {battle}"
            kind = LedgerEntry.Kind.LOOT
            ledger_post(actor=actor, faction=faction, kind=kind, amount=amount, memo=memo)
    battle.status = Battle.Status.SETTLED
    battle.revision += 1
    battle.save()


def _bury(actor: Viewer, battle: Battle, aftermath: Aftermath) -> None:
    officers = {each.number: each.character for each in battle.officers.select_related("character")}
    heirs = {officers[n].army_id: officers[n] for n in aftermath.commanders if n in officers}
    for number in aftermath.fallen:
        if character := officers.get(number):
            heir = heirs.get(character.army_id)
            character_fall(actor=actor, character=character, successor=heir)


def _chronicle(
    actor: Viewer,
    battle: Battle,
    result: Result,
    combatants: list[Combatant],
    verdicts: Mapping[int, Verdict],
) -> None:
    """Each faction is told its own part. Everyone hears of a battle that all could watch."""
    forces = list(battle.forces.select_related("faction"))
    if battle.public:
        chronicle_write(
            actor=actor,
            text=f"{battle}: {result.reason}",
            known_to=ChronicleEntry.Audience.EVERYONE,
            battle_number=battle.number,
        )
    for faction in dict.fromkeys(force.faction for force in forces):
        won = any(force.side == result.winner for force in forces if force.faction == faction)
        how = "drew" if result.winner is None else "won" if won else "lost"
        own = [each for each in combatants if each.unit.faction_id == faction.pk]
        losses = [
            f"{abridged(units)} {status.label.lower()}"
            for status in (*Unit.ADRIFT, Unit.Status.DESTROYED)
            if (units := [each.unit for each in own if verdicts[each.number].status == status])
        ]
        text = f"{battle}: {faction} {how}, with {listed(losses) or 'no unit lost'}."
        chronicle_write(actor=actor, text=text, known_to=faction, battle_number=battle.number)
