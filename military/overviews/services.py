import msgspec
from django.db import transaction

from campaign.viewer import Viewer
from military.models import Regiment, State
from military.visibility import own_regiments, own_states
from military.worlds.guards import lock_as_gm, record
from rules.azgaar.overviews import MOST_ALERT, Footing, footing_for
from rules.azgaar.regiments import MOST_TROOPS
from rules.refusal import Refusal


@transaction.atomic
def alert_set(*, actor: Viewer, state: State, alert: float) -> None:
    """Change a state's war alert, and the strength of its regiments in proportion."""
    lock_as_gm(actor)
    if not 0 <= alert <= MOST_ALERT:
        raise Refusal(f"A war alert is a number from 0 to {MOST_ALERT:,}.")
    if not (current := own_states(actor).filter(pk=state.pk).first()):
        raise Refusal(f"{state} is no longer in this world.")
    if (old := current.alert) == alert:
        return
    regiments = list(own_regiments(actor).filter(state=current))
    before = sum(regiment.total for regiment in regiments)
    for regiment in regiments:
        _rescale(regiment, old=old, new=alert)
    Regiment.objects.bulk_update(regiments, ["troops", "footing"])
    current.alert = alert
    current.save(update_fields=["alert"])
    text = f"The war alert of {current} went from {old:g} to {alert:g}"
    if (after := sum(regiment.total for regiment in regiments)) != before:
        text += f", and its troops from {before:,} to {after:,}"
    record(actor, f"{text}.", tell=current.faction)


def _rescale(regiment: Regiment, *, old: float, new: float) -> None:
    if regiment.in_battle:
        raise Refusal(f"{regiment} is in a battle. Change the alert once that is settled.")
    footing = footing_for(regiment.troops, _kept_footing(regiment), old=old, new=new)
    regiment.troops, regiment.footing = footing.at(new), msgspec.to_builtins(footing)
    if any(count > MOST_TROOPS for count in regiment.troops.values()):
        raise Refusal(f"That would give {regiment} more than {MOST_TROOPS:,} troops of one type.")


def _kept_footing(regiment: Regiment) -> Footing | None:
    try:
        return msgspec.convert(regiment.footing, Footing)
    except msgspec.ValidationError:
        return None  # It is empty until the first change of alert.
