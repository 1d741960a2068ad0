"""Taking an aftermath back."""

from collections.abc import Sequence

from django.db import transaction

from battles.aftermath.reversal_plan import ReversalPlan
from battles.aftermath.tracing import TRACED
from battles.clashes.reversal import clash_reverse
from battles.models import Battle, CharacterChange, Homecoming, Settlement
from campaign.chronicle.services import chronicle_write
from campaign.ledger.selectors import last_word_on
from campaign.ledger.services import ledger_reverse
from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from military.models import Character, Posting
from rules.refusal import Refusal
from units.models import Unit


def settlement_of(battle: Battle) -> Settlement:
    settlement = Settlement.objects.filter(battle=battle).first()
    if settlement is None:
        raise Refusal(f"{battle} has no aftermath to reverse.")
    return settlement


@transaction.atomic
def aftermath_reverse(*, actor: Viewer, battle: Battle, revision: int) -> None:
    """A fought battle awaits its aftermath again. One on paper no longer counts."""
    actor.campaign.lock()
    battle.lock()
    settlement = settlement_of(battle)
    if battle.revision != revision:
        raise Refusal("The aftermath has been applied anew since you looked. Check it again.")
    plan = ReversalPlan(actor.campaign, settlement)
    if obstacles := plan.obstacles():
        raise Refusal(" ".join(["Too much has happened since to reverse it.", *obstacles]))
    armies, factions = plan.armies, plan.factions

    _restore_units(plan.homecomings, in_battle=not battle.on_paper)
    _restore_characters(plan.character_changes)
    if plan.clash:
        clash_reverse(plan.clash)
    for entry in plan.entries:
        ledger_reverse(actor=actor, entry=last_word_on(entry))
    _retract(actor, battle, settlement, dissolved=factions)
    settlement.delete()
    for founded in (*armies, *factions):
        founded.delete()

    if battle.on_paper:
        battle.status, battle.winner = Battle.Status.CALLED_OFF, None
        battle.summary = "Its record was reversed, so it no longer counts."
    else:
        battle.status = Battle.Status.FINISHED
    battle.revision += 1
    battle.save()


def _restore_units(homecomings: Sequence[Homecoming], *, in_battle: bool) -> None:
    """What the aftermath left alone stays as it is now, such as a name given since."""
    for each in homecomings:
        for field in each.changed:
            setattr(each.unit, field, each.before[field])
        each.unit.faction, each.unit.in_battle = each.faction_before, in_battle
    Unit.objects.bulk_update([each.unit for each in homecomings], [*TRACED, "faction", "in_battle"])
    moved = [each for each in homecomings if each.army_before != each.army_after]
    Posting.objects.filter(unit__in=[each.unit for each in moved]).delete()
    Posting.objects.bulk_create(
        Posting(unit=each.unit, army=each.army_before) for each in moved if each.army_before
    )


def _restore_characters(changes: Sequence[CharacterChange]) -> None:
    # Heirs stand down first, since an army never has two commanders.
    for change in sorted(changes, key=lambda change: change.commanded_before):
        Character.objects.filter(pk__in=[change.character_id]).update(
            fallen=False, commands=change.commanded_before, unit=change.unit_before
        )


def _retract(
    actor: Viewer, battle: Battle, settlement: Settlement, dissolved: Sequence[Faction]
) -> None:
    """Void what the chronicle said, and tell those who had read it."""
    entries = list(settlement.chronicle.select_related("faction").order_by("pk"))
    settlement.chronicle.update(voided=True)
    fought = {force.faction for force in battle.forces.select_related("faction")}
    fought |= set(Faction.objects.filter(states__regiments__contingents__clash__battle=battle))
    for known_to in dict.fromkeys(
        entry.faction or ChronicleEntry.Audience(entry.audience) for entry in entries
    ):
        if known_to in dissolved:
            continue
        if battle.public or known_to in fought or known_to == ChronicleEntry.Audience.GM:
            text = f"The GM reversed the aftermath of {battle}."
        else:
            # It only hired a unit, and may not know of the battle.
            text = "The GM reversed the aftermath of a battle. The units it brought have gone."
        chronicle_write(actor=actor, text=text, known_to=known_to)
