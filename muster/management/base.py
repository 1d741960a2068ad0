from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from muster.version import muster_version


class MusterCommand(BaseCommand):
    """A bad option is reported in one line, like any other failure."""

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **options)
        parser.called_from_command_line = False
        return parser

    def get_version(self) -> str:
        return muster_version()


def add_port(parser: CommandParser, purpose: str) -> None:
    parser.add_argument(
        "--port", type=_port_number, default=8000, help=f"The port {purpose}. 8000 by default."
    )


def _port_number(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise ArgumentTypeError("give a number from 1 to 65535")
    return int(text)
