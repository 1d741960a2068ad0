"""Puts stored rows through the checks that an archive's rows must pass."""

from collections.abc import Callable, Iterator
from functools import partial

from battles.models import Battle, Settlement
from campaign.models import Campaign
from muster.archive.checks.battles import check_replay
from muster.archive.checks.campaign import ROW_CHECKS
from muster.archive.checks.regiments import REGIMENT_CHECKS
from muster.archive.rows import Damaged, faults_in
from muster.archive.tables import TABLE_OF
from rules.refusal import require


def battle_faults(campaign: Campaign) -> Iterator[str]:
    for battle in campaign.battles.order_by("number"):
        yield from _fault_of(f"Battle {battle.number}, {battle}", partial(_check_battle, battle))


def row_faults(campaign: Campaign) -> Iterator[str]:
    in_campaign = [
        (model, lambda row, check=check: check(row, campaign))
        for model, check in ROW_CHECKS.items()
    ]
    for model, check in [*in_campaign, *REGIMENT_CHECKS.items()]:
        kind = model._meta.verbose_name.capitalize()
        for row in model.objects.filter(**{TABLE_OF[model._meta.label].path: campaign.pk}):
            name = f", {row.name}" if getattr(row, "name", "") else ""
            yield from _fault_of(f"{kind} {row.pk}{name}", partial(check, row))


def _check_battle(battle: Battle) -> None:
    if not battle.on_paper:
        check_replay(battle, list(battle.steps.all()), list(battle.forces.all()))
    if Settlement.objects.filter(battle=battle).exists():
        require(battle.status == Battle.Status.SETTLED, "It has an aftermath, yet is not over.")
    elif not battle.practice:
        require(battle.status != Battle.Status.SETTLED, "It is over, yet has no aftermath.")


def _fault_of(subject: str, check: Callable[[], object]) -> Iterator[str]:
    try:
        with faults_in(subject):
            check()
    except Damaged as damage:
        yield f"{subject}: {damage.reason}"
