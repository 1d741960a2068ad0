"""Carrying a battle's outcome back to the roster, the ledger and the chronicle."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from django.db import transaction

from battles.aftermath.tracing import traced
from battles.aftermath.verdicts import Verdict, verdicts_as_fought
from battles.clashes.results import Sequel, clash_of, clash_settle
from battles.models import Battle
from battles.play.sitting import take_up
from battles.setup.reinforcements import dismiss_leftovers
from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer
from military.characters.services import character_fall
from military.fates.services import unit_settle
from rules.engine.play import Result
from rules.refusal import Refusal
from rules.words import listed
from units.engagements.services import units_return
from units.models import Unit
from units.names import abridged


@transaction.atomic
def aftermath_apply(
    *,
    actor: Viewer,
    battle: Battle,
    revision: int,
    verdicts: Mapping[int, Verdict],
    loot: Mapping[Faction, int],
    sequel: Sequel | None = None,
) -> None:
    """`verdicts` overrule what was fought, by combatant number."""
    actor.campaign.lock()
    take_up(battle, revision)
    if battle.practice:
        raise Refusal("A practice battle has no aftermath.")
    state = battle.state()
    if not isinstance(battle.rules.pending(state), Result):
        raise Refusal(f"{battle} is still being fought.")
    dismiss_leftovers(actor=actor, battle=battle)
    aftermath = battle.rules.aftermath(state)
    final = {
        number: replace(verdicts.get(number, fought), condition=fought.condition)
        for number, fought in verdicts_as_fought(battle).items()
    }
    settle(
        actor=actor,
        battle=battle,
        verdicts=dict(verdicts) | final,
        loot=loot,
        fallen=aftermath.fallen,
        commanders=aftermath.commanders,
        sequel=sequel,
    )


def settle(
    *,
    actor: Viewer,
    battle: Battle,
    verdicts: Mapping[int, Verdict],
    loot: Mapping[Faction, int],
    fallen: Collection[int],
    commanders: Collection[int] = (),
    sequel: Sequel | None = None,
) -> None:
    """Bring everyone home, by their numbers in the battle, within a service that holds the lock."""
    battle.campaign = actor.campaign
    combatants = battle.combatants.select_related("unit")
    by_combatant = {each: verdicts[each.number] for each in combatants}
    judged = {each.unit: verdict for each, verdict in by_combatant.items() if each.unit}
    with traced(battle, by_combatant):
        _chronicle(actor, battle, judged)
        homecomings = {unit: (verdict.status, verdict.wounds) for unit, verdict in judged.items()}
        day = battle.day if battle.on_paper else None
        conditions = {
            unit: verdict.condition
            for unit, verdict in judged.items()
            if verdict.condition is not None and actor.campaign.system.repairs
        }
        units_return(actor=actor, homecomings=homecomings, conditions=conditions, day=day)
        for unit, verdict in judged.items():
            if verdict.fate:
                unit_settle(actor=actor, unit=unit, fate=verdict.fate, faction=verdict.faction)
        _bury(actor, battle, fallen, commanders)
        _share_loot(actor, battle, loot)
        if clash := clash_of(battle):
            clash_settle(actor=actor, clash=clash, sequel=sequel or Sequel())
    battle.status = Battle.Status.SETTLED
    battle.revision += 1
    battle.save()


def _bury(
    actor: Viewer, battle: Battle, fallen: Collection[int], commanders: Collection[int]
) -> None:
    officers = {each.number: each.character for each in battle.officers.select_related("character")}
    heirs = {officers[n].army_id: officers[n] for n in commanders if n in officers}
    for number in fallen:
        if character := officers.get(number):
            heir = heirs.get(character.army_id)
            character_fall(actor=actor, character=character, successor=heir)


def _share_loot(actor: Viewer, battle: Battle, loot: Mapping[Faction, int]) -> None:
    for faction, amount in loot.items():
        if amount:
            memo = f"{'Loot from' if amount > 0 else 'Lost at'} {battle}"
            kind = LedgerEntry.Kind.LOOT
            ledger_post(actor=actor, faction=faction, kind=kind, amount=amount, memo=memo)


def _chronicle(actor: Viewer, battle: Battle, judged: Mapping[Unit, Verdict]) -> None:
    """Each faction is told its own part. Everyone hears of a battle that all could watch."""
    day = battle.day if battle.on_paper else None

    def tell(text: str, known_to: Faction | ChronicleEntry.Audience) -> None:
        text = f"{battle}: {text}"
        chronicle_write(
            actor=actor, text=text, known_to=known_to, battle_number=battle.number, day=day
        )

    if battle.public:
        tell(battle.summary, ChronicleEntry.Audience.EVERYONE)
    forces = list(battle.forces.select_related("faction"))
    for faction in dict.fromkeys(force.faction for force in forces if force.faction):
        won = any(force.side == battle.winner for force in forces if force.faction == faction)
        how = "drew" if battle.winner is None else "won" if won else "lost"
        own = [unit for unit in judged if unit.faction_id == faction.pk]
        if not own and battle.forces.filter(faction=faction, contingents__isnull=False).exists():
            continue  # It brought only regiments, which have an account of their own.
        losses = [
            f"{abridged(units)} {status.label.lower()}"
            for status in (*Unit.ADRIFT, *Unit.RETIRED)
            if (units := [unit for unit in own if judged[unit].status == status])
        ]
        tell(f"{faction} {how}, with {listed(losses) or 'no unit lost'}.", faction)
