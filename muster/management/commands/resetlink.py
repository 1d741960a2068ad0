from django.core.management.base import CommandParser
from django.urls import reverse

from campaign.accounts.services import reset_link_create
from campaign.models import User
from campaign.models.accounts import fold
from muster.database import check_site_is_current
from muster.management.base import MusterCommand, add_port
from muster.serving.origin import printed_origin
from rules.refusal import Refusal


class Command(MusterCommand):
    help = "Prints a one-time link with which someone chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="The name that they sign in with.")
        add_port(parser, "for the link")

    def handle(self, *, name: str, port: int, **options: object) -> None:
        check_site_is_current()
        user = User.objects.filter(folded_name=fold(name)).first()
        if user is None:
            raise Refusal(f"Nobody here is called {name}.")
        path = reverse("password-reset", args=[reset_link_create(user=user)])
        self.stdout.write(f"With Muster serving, this lets {user} choose a password within a day:")
        self.stdout.write(printed_origin(port) + path)
