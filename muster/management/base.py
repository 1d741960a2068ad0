from typing import Any

from django.core.management.base import BaseCommand, CommandParser


class MusterCommand(BaseCommand):
    """A bad option is reported in one line, like any other failure."""

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **options)
        parser.called_from_command_line = False
        return parser
