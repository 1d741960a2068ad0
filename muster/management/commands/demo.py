from django.core.management.base import CommandParser
from django.db import transaction

from campaign.accounts.services import sample_user_create, sign_in_link_create
from muster.management.base import MusterCommand, add_port
from muster.samples.battletech import harrow_contract
from muster.samples.swrpg import tessaly_rising
from muster.samples.tome import ashen_march
from muster.serving.origin import printed_origin
from muster.serving.upgrade import database_upgrade
from rules.words import listed

SAMPLES = (ashen_march, tessaly_rising, harrow_contract)


class Command(MusterCommand):
    help = "Adds sample campaigns, with links that sign in as their GM and players."

    def add_arguments(self, parser: CommandParser) -> None:
        add_port(parser, "for the links")

    def handle(self, *, port: int, **options: object) -> None:
        database_upgrade()
        with transaction.atomic():
            gm = sample_user_create(name="Sample GM")
            first = sample_user_create(name="Sample Margrave")
            second = sample_user_create(name="Sample Warlord")
            names = listed(tell(gm, (first, second)).name for tell in SAMPLES)
            paths = {user: sign_in_link_create(user=user) for user in (gm, first, second)}
        self.stdout.write(f"Added {names}. With Muster serving, each link signs in once:")
        for user, path in paths.items():
            self.stdout.write(f"  {user}: {printed_origin(port)}{path}")
