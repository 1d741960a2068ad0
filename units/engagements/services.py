"""Sending units to a battle, and bringing them home."""

from collections.abc import Iterable, Mapping

from django.db import transaction

from campaign.viewer import Viewer
from rules.refusal import Refusal
from rules.sheets import Profile
from units.models import Unit
from units.recruits.selectors import why_cannot_deploy
from units.recruits.statuses import send_away, wounds_on_leaving
from units.repairs.condition import square


@transaction.atomic
def units_engage(*, actor: Viewer, units: Iterable[Unit]) -> None:
    actor.campaign.lock()
    engaged = Unit.objects.filter(pk__in=[unit.pk for unit in units])
    for unit in engaged:
        if reason := why_cannot_deploy(unit, actor.campaign):
            raise Refusal(reason)
    engaged.update(in_battle=True)


@transaction.atomic
def units_release(*, actor: Viewer, units: Iterable[Unit]) -> None:
    """Let units go from a battle just as they entered it."""
    actor.campaign.lock()
    Unit.objects.filter(pk__in=[unit.pk for unit in units]).update(in_battle=False)


@transaction.atomic
def units_return(
    *,
    actor: Viewer,
    homecomings: Mapping[Unit, tuple[Unit.Status, int]],
    conditions: Mapping[Unit, Profile] | None = None,
    day: int | None = None,
) -> None:
    """Bring units home, each with its status and wounds, from a battle that ended on `day`.

    A unit that is not in `conditions` has its wounds spread over the condition that it had.
    """
    campaign = actor.campaign
    campaign.lock()
    rules, day = campaign.system.units, campaign.today if day is None else day
    for unit, (status, wounds) in homecomings.items():
        unit.wounds = wounds_on_leaving(unit.sheet, status, wounds, campaign)
        if unit.strength:
            unit.wounds = rules.wounds_after_battle(unit.sheet, unit.wounds, campaign.house_rules)
        unit.status, unit.in_battle, unit.rest_day = status, False, day
        if status == Unit.Status.BROKEN and campaign.customs.regroups:
            unit.status = Unit.Status.READY
            send_away(unit, campaign, day)
        if unit.status == Unit.Status.READY and unit.ready_day > campaign.today:
            unit.status = Unit.Status.TRAINING  # A correction found its training unfinished.
        unit.condition = (conditions or {}).get(unit, unit.condition)
        square(unit, campaign, wounds)
    fields = ["status", "wounds", "condition", "in_battle", "rest_day", "return_day"]
    Unit.objects.bulk_update(homecomings, fields)
