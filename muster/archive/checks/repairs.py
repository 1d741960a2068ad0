"""Checks the damage that an archive's units carry, and their repairs."""

import msgspec

from campaign.models import Campaign
from muster.archive.layout import Archive
from muster.archive.rows import faults_in_row, rows_of
from rules.questions import Answer
from rules.refusal import require
from rules.sheets import Profile
from units.models import Repair, Unit
from units.repairs.condition import squared


def check_readable(campaign: Campaign, *conditions: Profile) -> None:
    for condition in conditions:
        if rules := campaign.system.repairs:
            rules.wounds(condition)
        else:
            require(condition == {}, "These rules do not track damage part by part.")


def check_condition(unit: Unit, campaign: Campaign) -> None:
    check_readable(campaign, unit.condition)
    if campaign.system.repairs:
        sound = squared(campaign, unit.sheet, unit.status, unit.condition, None)
        require(sound == (unit.condition, unit.wounds), "Its damage does not fit its sheet.")


def check_repair(repair: Repair, campaign: Campaign) -> None:
    require(campaign.system.repairs, "These rules have no repairs.")
    msgspec.convert(repair.jobs, list[str])
    msgspec.convert(repair.old_crew, dict[str, Answer])
    check_readable(campaign, repair.before, repair.after)


def check_repair_days(archive: Archive) -> None:
    repairs = rows_of(archive, Repair).values()
    days = {row.unit_id: row.ready_day for row in repairs if row.status == Repair.Status.IN_HAND}
    for number, unit in rows_of(archive, Unit).items():
        with faults_in_row(unit):
            require(unit.repair_day == days.get(number), "It disagrees with its repairs.")
