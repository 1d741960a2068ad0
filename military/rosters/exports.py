"""Rosters and ledgers as tables, holding only what the viewer may know."""

from collections.abc import Sequence

from django.utils.crypto import salted_hmac

from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from campaign.visibility import visible_ledger
from rules.rosters.columns import Status
from rules.rosters.export import Layout, Listed
from rules.rosters.writing import Cell, Rows, coins
from units.designs.selectors import parts_of
from units.models import Unit
from units.training.courses import trained_until
from units.visibility import visible_units


def muster_id(unit: Unit) -> str:
    """Keyed to this site, so that it cannot name some other unit on another."""
    return "U" + salted_hmac("roster", str(unit.pk), algorithm="sha256").hexdigest()[:12]


def listed(unit: Unit, campaign: Campaign, *, with_design: bool = True) -> Listed:
    in_training = unit.status == Unit.Status.TRAINING
    serving = Status.PART_TRAINED if in_training else Status.TRAINED
    reached = trained_until(unit, campaign.today)
    return Listed(
        muster_id=muster_id(unit),
        name=unit.name,
        design=unit.design.name if with_design else "",
        faction=unit.faction.name,
        army=unit.posting.army.name if unit.is_serving and hasattr(unit, "posting") else "",
        status=serving if unit.is_serving else Status(unit.status),
        days_left=max(unit.ready_day - reached, 1) if in_training else None,
        wounds=unit.wounds,
        answers=unit.answers,
        sheet=unit.sheet,
    )


def roster_table(viewer: Viewer, factions: Sequence[Faction]) -> Rows:
    campaign = viewer.campaign
    units = (
        visible_units(viewer)
        .filter(faction__in=factions)
        .exclude(status__in=Unit.RETIRED)
        .select_related("faction", "design", "posting__army")
        .order_by("faction_id", "pk")
    )
    return Layout(campaign.system, parts_of(campaign)).table(
        listed(unit, campaign, with_design=viewer.is_gm or unit.design.open_to_players)
        for unit in units
    )


def ledger_table(viewer: Viewer, faction: Faction) -> Rows:
    campaign = viewer.campaign
    rows: list[Sequence[Cell]] = [["Date", "Day", "Kind", "Memo", "Amount", "Balance", "By"]]
    balance = 0
    for entry in visible_ledger(viewer).filter(faction=faction).select_related("author"):
        balance += entry.amount
        rows.append(
            [
                campaign.calendar.format(entry.day),
                entry.day - campaign.start_day + 1,
                entry.get_kind_display(),
                entry.memo,
                coins(entry.amount),
                coins(balance),
                str(entry.author or ""),
            ]
        )
    return rows
