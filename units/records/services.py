"""Writing a unit's service record and notes."""

from collections.abc import Iterable

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal
from units.models import Deed, Honour, Unit


def deeds_write(entry: ChronicleEntry, units: Iterable[Unit], text: str = "") -> None:
    """Put a chronicle entry in these units' records, in its own words unless given others."""
    Deed.objects.bulk_create(
        Deed(unit=unit, entry=entry, text=text or entry.text) for unit in units
    )


def deed_tell(*, actor: Viewer, unit: Unit, text: str, reason: str = "") -> None:
    """Tell a unit's faction what became of it, in the chronicle and in its record."""
    entry = chronicle_write(actor=actor, text=text, known_to=unit.faction, reason=reason)
    deeds_write(entry, [unit])


@transaction.atomic
def unit_annotate(
    *, actor: Viewer, unit: Unit, public_note: str | None = None, gm_note: str | None = None
) -> None:
    """Set whichever note is not None."""
    actor.campaign.lock()
    unit.refresh_from_db()
    if not actor.knows(unit.faction_id):
        raise Refusal("You can write notes only on your own units.")
    if gm_note is not None and not actor.is_gm:
        raise Refusal("Only the GM can write the GM's note.")
    unit.public_note = unit.public_note if public_note is None else public_note
    unit.gm_note = unit.gm_note if gm_note is None else gm_note
    unit.save(update_fields=["public_note", "gm_note"])


@transaction.atomic
def honour_award(*, actor: Viewer, unit: Unit, title: str) -> Honour:
    actor.campaign.lock()
    unit.refresh_from_db()
    chronicle_write(actor=actor, text=f"{unit} was honoured: {title}", known_to=unit.faction)
    return unit.honours.create(day=actor.campaign.today, title=title)


@transaction.atomic
def honour_withdraw(*, actor: Viewer, honour: Honour) -> None:
    actor.campaign.lock()
    unit = honour.unit
    if not unit.honours.filter(pk=honour.pk).delete()[0]:
        raise Refusal("That honour has already been withdrawn.")
    chronicle_write(actor=actor, text=f"{unit} lost an honour: {honour}", known_to=unit.faction)
