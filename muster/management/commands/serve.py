from django.core.management.base import CommandParser

from muster.management.base import MusterCommand, add_port
from muster.serving.network import check_port_is_free, lan_addresses
from muster.serving.server import serve
from rules.refusal import Refusal


class Command(MusterCommand):
    help = "Brings the database up to date, and serves Muster until Ctrl-C."
    requires_system_checks = []  # They would load the apps, which only the worker needs.

    def add_arguments(self, parser: CommandParser) -> None:
        add_port(parser, "to serve on")
        parser.add_argument("--lan", action="store_true", help="Let the local network in.")

    def handle(self, *, port: int, lan: bool, **options: object) -> None:
        address = "0.0.0.0" if lan else "127.0.0.1"
        check_port_is_free(address, port)
        lan_hosts = lan_addresses() if lan else []
        if lan and not lan_hosts:
            raise Refusal("This computer is on no network. Join one, or leave out --lan.")
        serve(address=address, port=port, lan_hosts=lan_hosts)
