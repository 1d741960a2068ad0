from django.db import transaction

from campaign.viewer import Viewer
from rules.refusal import Refusal
from units.models import Unit
from units.records.services import deed_tell
from units.replacements.selectors import prospect_of


@transaction.atomic
def replacements_switch(*, actor: Viewer, unit: Unit, wanted: bool) -> None:
    """The unit's faction may do this without asking the GM."""
    actor.campaign.lock()
    unit.refresh_from_db()
    if not actor.knows(unit.faction_id):
        raise Refusal("You can stop or start replacements only for your own units.")
    if prospect_of(unit, actor.campaign) is None:
        raise Refusal(f"{unit} cannot take replacements.")
    if unit.takes_replacements != wanted:
        unit.takes_replacements = wanted
        unit.save(update_fields=["takes_replacements"])
        text = f"Replacements for {unit} were {'started again' if wanted else 'stopped'}."
        deed_tell(actor=actor, unit=unit, text=text)
