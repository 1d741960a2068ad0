from pathlib import Path

from django.core.management.base import BaseCommand
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Campaign
from muster.verifying.site import site_faults
from rules.refusal import Refusal
from rules.words import counted


class Command(BaseCommand):
    help = "Checks the whole site, and changes nothing. It is safe while Muster is serving."

    def handle(self, **options: object) -> None:
        check_site_is_current()
        faults = site_faults()
        for fault in faults:
            self.stdout.write(fault)
        if faults:
            raise Refusal(f"Found {counted(len(faults), 'fault')}. Nothing was changed.")
        self.stdout.write(f"Checked {counted(Campaign.objects.count(), 'campaign')}. No faults.")


def check_site_is_current() -> None:
    # Merely connecting would make SQLite's file.
    if connection.vendor == "sqlite" and connection.connection is None:
        file = Path(connection.settings_dict["NAME"])
        if not file.exists():
            raise Refusal(f"There is no site in {file.parent}. Set MUSTER_DATA to its folder.")
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Refusal("The database is not up to date. Start Muster once, and then try again.")
