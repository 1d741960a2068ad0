from campaign.models import Campaign
from muster.database import check_site_is_current
from muster.management.base import MusterCommand
from muster.verifying.site import site_faults
from rules.refusal import Refusal
from rules.words import counted


class Command(MusterCommand):
    help = "Checks the whole site, and changes nothing. It is safe while Muster is serving."

    def handle(self, **options: object) -> None:
        check_site_is_current()
        faults = site_faults()
        for fault in faults:
            self.stdout.write(fault)
        if faults:
            raise Refusal(f"Found {counted(len(faults), 'fault')}. Nothing was changed.")
        self.stdout.write(f"Checked {counted(Campaign.objects.count(), 'campaign')}. No faults.")
